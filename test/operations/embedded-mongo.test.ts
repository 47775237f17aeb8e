import { once } from 'node:events';
import { copyFileSync, cpSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { EmbeddedMongo } from '@backend/platform/embedded-mongo/embedded-mongo';
import { acceptsConnections } from '@backend/platform/ports';
import { Client, publishedPage } from '../support/client';
import { mongodState, useEmbedded } from '../support/embedded';
import { eventually } from '../support/wait';

const embedded = useEmbedded();

/** As a process does that is stopped while mongod is busy. */
async function leaveDuringSlowWrite(dataDir) {
  const mongo = await EmbeddedMongo.start({ dataDir, say: () => undefined });
  const client = new MongoClient(mongo.url);
  const accounts = client.db().collection('accounts');
  const write = () => accounts.updateOne({ $where: 'sleep(1500) || false' }, { $set: { never: true } }).then(write);
  const cutOff = write().catch(() => undefined);
  const writes = () => client.db('admin').aggregate([{ $currentOp: {} }, { $match: { ns: accounts.namespace } }]);
  await eventually(async () => expect(await writes().toArray()).not.toEqual([]));
  await client.close();
  await Promise.all([cutOff, mongo.stop()]);
}

test('it needs its password, stops with the last process, and keeps everything over a restart', async () => {
  const server = await embedded.start();
  const { DATA_DIR } = server.settings;
  const { port } = mongodState(DATA_DIR);
  const { owner, visitor, pageId } = await publishedPage(server);
  await visitor.track(pageId);

  expect(statSync(join(DATA_DIR, 'mongod.json')).mode & 0o077).toBe(0);
  const anonymous = new MongoClient(`mongodb://127.0.0.1:${port}/linkfold?directConnection=true`);
  await expect(anonymous.db().collection('accounts').findOne()).rejects.toThrow(/requires authentication/);
  await anonymous.close();

  const second = await embedded.start(DATA_DIR);
  expect((await server.stop('SIGINT')).code).toBe(0);
  await leaveDuringSlowWrite(DATA_DIR);
  expect(await acceptsConnections(port)).toBe(true);
  expect((await second.stop()).code).toBe(0);
  expect(await acceptsConnections(port)).toBe(false);

  // As MongoDB's own image and service set it. On Linux 6.19 and later, mongod would refuse to start.
  server.settings.GLIBC_TUNABLES = 'glibc.pthread.rseq=0';
  await server.start();
  expect(mongodState(DATA_DIR).port).toBe(port);
  expect((await owner.stats()).totalViews).toBe(1);
}, 120_000);

test('it moves when another program has its port, and a copy of its folder never uses the original', async () => {
  const server = await embedded.start();
  const { DATA_DIR } = server.settings;
  const { owner, path } = await publishedPage(server);
  await owner.addLink({ title: 'Before the copy' });
  await server.stop();
  const copyDir = embedded.newFolder();
  cpSync(DATA_DIR, copyDir, { recursive: true });

  const { port } = mongodState(DATA_DIR);
  const squatter = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  await once(squatter, 'listening');
  await server.start().finally(() => squatter.close());
  expect(mongodState(DATA_DIR).port).not.toBe(port);

  // The copy names the original's port, and has its password.
  copyFileSync(join(DATA_DIR, 'mongod.json'), join(copyDir, 'mongod.json'));
  const copy = await embedded.start(copyDir);
  await owner.addLink({ title: 'After the copy' });

  const { body } = await new Client(copy).get(path);
  expect(body).toContain('Before the copy');
  expect(body).not.toContain('After the copy');
}, 180_000);
