import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publishedPage } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { withEmbedded } from '../support/embedded';
import { Server } from '../support/server';
import { startTcpRelay } from '../support/tcp-relay';
import { eventually } from '../support/wait';

async function expectToRideOut(server, breakIt, mendIt) {
  const { owner, visitor, path, pageId } = await publishedPage(server);
  await visitor.track(pageId);
  await server.caughtUp();
  const cached = await visitor.get(path);
  // Each is resent under its id, as a browser does, so it counts once however many of the tries land.
  const viewId = randomUUID();
  const writes = () =>
    Promise.all([
      visitor.track(pageId, { id: viewId }),
      owner.post('/api/links', { id: 'retried', title: 'Retried', url: 'a.example' }),
    ]);
  const timed = async (work) => [Date.now(), await work(), Date.now()];

  await breakIt();
  const [start, answers, end] = await timed(writes);
  expect(answers.map(({ status, headers }) => [status, headers.get('retry-after')])).toEqual([
    [503, '2'],
    [503, '2'],
  ]);
  expect(end - start).toBeLessThan(7000);
  expect(await visitor.get(path)).toMatchObject({ status: 200, body: cached.body });
  expect((await visitor.get('/health')).status).toBe(503);

  await mendIt();
  await eventually(async () => expect((await writes()).map(({ status }) => status)).toEqual([204, 201]), 60_000);
  await eventually(async () => expect((await visitor.get(path)).body).toContain('Retried'));
  expect((await owner.page()).links).toHaveLength(2);
  expect((await owner.stats()).totalViews).toBe(2);
  expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
}

test('with the database down, cached pages serve, writes get a quick 503, and it recovers by itself', async () => {
  const url = newDatabaseUrl();
  const { port } = new URL(url);
  const relay = await startTcpRelay(Number(port));
  const server = await Server.start({ MONGODB_URL: url.replace(`:${port}/`, `:${relay.port}/`) });
  await expectToRideOut(server, relay.cut, relay.mend).finally(async () => {
    await server.stop();
    relay.close();
  });
}, 120_000);

const mountAt = (folder) => spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=700m', 'tmpfs', folder]).status === 0;
function unmount(folder) {
  spawnSync('umount', ['--lazy', folder]);
  rmdirSync(folder);
}

const probe = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
const canMount = mountAt(probe);
unmount(probe);
if (!canMount) process.stderr.write('Skipped: the full-disk test, which needs the right to mount a small tmpfs.\n');

(canMount ? test : test.skip)(
  'and so with its disk full',
  async () => {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'linkfold-test-'));
    expect(mountAt(DATA_DIR)).toBe(true);
    const filler = join(DATA_DIR, 'filler');
    const server = await Server.start({ DATA_DIR });

    async function fillDisk() {
      spawnSync('dd', ['if=/dev/zero', `of=${filler}`, 'bs=1M', 'count=800']);
      // Its journal is allocated ahead, so mongod would otherwise notice only at its next checkpoint.
      await withEmbedded(server, (db) => db.admin().command({ fsync: 1 })).catch(() => undefined);
    }
    await expectToRideOut(server, fillDisk, () => rmSync(filler)).finally(async () => {
      rmSync(filler, { force: true });
      await server.stop();
      unmount(DATA_DIR);
    });
  },
  180_000,
);
