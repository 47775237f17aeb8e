import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { connectDatabase } from '@backend/platform/database';
import { MongoEventLog } from '@backend/platform/event-log/mongo/mongo-event-log';
import { laneContract } from '../event-log/contract';
import { Client, publishedPage } from '../support/client';
import { IS_FULL } from '../support/full';
import { noonZone } from '../support/noon-zone';
import { freePort, Server } from '../support/server';
import { everythingOf, richPage } from '../support/site';
import { trafficEvent, withLog } from '../support/traffic';
import { eventually, times } from '../support/wait';

let command, first, second, MONGODB_URL;
const closers = [];
const folder = mkdtempSync(join(tmpdir(), 'linkfold-test-'));

beforeAll(async () => {
  const PORT = await freePort();
  const settings = { PUBLIC_URL: `http://127.0.0.1:${PORT}`, RATE_LIMITS: 'off', LINK_LOOKUP: 'off' };
  const args = [join(__dirname, '../../scripts/cluster.mjs'), '--members', IS_FULL ? '3' : '1'];
  command = spawn(process.execPath, args, { env: { ...process.env, ...settings, PORT: String(PORT) } });
  let output = '';
  for (const stream of [command.stdout, command.stderr]) stream.on('data', (text) => (output += text));
  await eventually(() => expect(output).toMatch(/is ready|Error/), 170_000);
  [, MONGODB_URL] = /MONGODB_URL=(\S+)/.exec(output) ?? [];
  if (!MONGODB_URL) throw new Error(output);
  [first, second] = [PORT, PORT + 1].map((port) => new Server({ ...settings, MONGODB_URL, PORT: port }));
}, 180_000);

afterAll(async () => {
  for (const close of closers.reverse()) await close();
  if (command.kill()) await once(command, 'exit');
  rmSync(folder, { recursive: true });
});

describe("a sharded lane keeps the log's contract", () => {
  laneContract(async () => {
    const db = await connectDatabase(MONGODB_URL.replace('/linkfold', '/contract'));
    closers.push(() => db.client.close());
    return (await MongoEventLog.open(db, { onError: () => undefined, deadlineMs: 20_000 })).openLane(1);
  });
});

const shardsHolding = (pattern) =>
  first.withDatabase(async (db) => {
    const shards = new Set();
    for (const { name } of await db.listCollections({ name: pattern }).toArray()) {
      for await (const { shard, count } of db.collection(name).aggregate([{ $collStats: { count: {} } }]))
        if (count > 0) shards.add(shard);
    }
    return [...shards].sort();
  });

test('two servers do the main job, spread traffic over both shards, replay it and back it up', async () => {
  const { owner, pageId, path, link } = await richPage(first, { timeZone: noonZone() });
  const visitors = [new Client(first), new Client(second)];
  for (const visitor of visitors) {
    expect((await visitor.get(path)).status).toBe(200);
    await visitor.track(pageId, { anonId: 'fan' });
    await visitor.track(pageId, { anonId: 'fan', type: 'click', linkId: link.id });
  }
  expect(await owner.stats('?range=today')).toMatchObject({ totalViews: 2, totalClicks: 2, uniqueSessions: 1 });
  await owner.must('PATCH', '/api/page', { bio: 'Heard on both' });
  // A change stream would take 10 s here.
  await eventually(async () => expect((await visitors[1].get(path)).body).toContain('Heard on both'), 4000);

  // Enough pages that their hashes fall on both sides. The lanes are named, as a starved server moves to another.
  await withLog(first, async (log) => {
    const lanes = [await log.openLane(1), await log.openLane(2)];
    await Promise.all(times(30, (n) => lanes[n % 2].append(`traffic-other${n}`, [trafficEvent(Date.now())], 'any')));
  });
  await first.caughtUp();
  expect(await shardsHolding(/^log\.lanes\./)).toEqual(['first', 'second']);
  expect(await shardsHolding(/\.segments$/)).toEqual(['first', 'second']);

  const before = await everythingOf(first, owner.user.email);
  expect(await first.run('replay', 'traffic')).toMatchObject({ code: 0 });
  expect(await first.run('replay', '--verify')).toMatchObject({ code: 0 });
  expect(await everythingOf(first, owner.user.email)).toEqual(before);

  const file = join(folder, 'site.backup');
  expect(await first.run('backup', file)).toMatchObject({ code: 0 });
  const restored = await Server.start(IS_FULL ? { MONGODB_URL: MONGODB_URL.replace('/linkfold', '/restored') } : {});
  closers.push(() => restored.dispose());
  expect(await restored.run('restore', file)).toMatchObject({ code: 0 });
  expect(await everythingOf(restored, owner.user.email)).toEqual(before);

  await owner.must('DELETE', '/api/analytics', { username: path.slice(3) });
  expect(await owner.stats('?range=all')).toMatchObject({ totalViews: 0, totalClicks: 0 });
}, 180_000);

(IS_FULL ? test : test.skip)(
  "each shard's primary is killed under load, and every view counts once",
  async () => {
    const { owner, pageId } = await publishedPage(first);
    let [sent, isLoading] = [0, true];
    const load = times(8, async (n) => {
      const visitor = new Client([first, second][n % 2]);
      for (; isLoading; sent++) {
        const id = randomUUID();
        await eventually(async () => expect((await visitor.track(pageId, { id })).status).toBe(204), 60_000);
      }
    });

    const { shards } = await first.withDatabase((db) => db.admin().command({ listShards: 1 }));
    for (const { host } of shards) {
      const [name, members] = host.split('/');
      const shard = new MongoClient(`mongodb://${members}/?replicaSet=${name}`);
      const { pid } = await shard.db().admin().serverStatus();
      await shard.close();
      const sentBefore = sent;
      process.kill(Number(pid), 'SIGKILL');
      await eventually(() => expect(sent).toBeGreaterThan(sentBefore + 200), 60_000);
    }
    isLoading = false;
    await Promise.all(load);

    await eventually(async () => expect((await owner.stats()).totalViews).toBe(sent), 60_000);
    expect(await first.run('replay', 'traffic', '--verify')).toMatchObject({ code: 0 });
  },
  240_000,
);
