import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Client, PHONE, publishedPage } from '../support/client';
import { collect } from '../support/events';
import { Server } from '../support/server';
import { dump } from '../support/site';
import { addTraffic, trafficEvent, withLog } from '../support/traffic';
import { eventually, times } from '../support/wait';

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.dispose())));

async function start(settings = {}) {
  servers.push(await Server.start(settings, { onEventStore: false }));
  return servers.at(-1);
}

const countsByLane = (server, pageId) =>
  withLog(server, async (log) =>
    Promise.all((await log.lanes()).map(async (lane) => (await collect(lane.read(`traffic-${pageId}`))).length)),
  );

const exportedTraffic = async (owner) =>
  (await owner.must('GET', '/api/events/export'))
    .split('\n')
    .filter((line) => line.includes('"traffic-'))
    .map((line) => JSON.parse(line));

test('two servers write to a lane each, and counts, exports, recounts and erasure see one stream', async () => {
  const first = await start();
  const second = await start(first.stores);
  const { owner, pageId } = await publishedPage(first);
  const visitors = [new Client(first), new Client(second)];
  const ids = times(6, () => randomUUID());
  await addTraffic(first, pageId, [trafficEvent(Date.now(), { trackerId: ids[0], visitor: 'to-be-erased' })]);
  for (const [n, id] of ids.slice(1).entries()) await visitors[n % 2].track(pageId, { id });
  // The answer was lost, and the tracker tries the other server.
  await visitors[1].track(pageId, { id: ids[1] });

  expect(await countsByLane(first, pageId)).toEqual([1, 3, 3]);
  expect((await owner.stats()).totalViews).toBe(6);
  const exported = await exportedTraffic(owner);
  expect(exported.map(({ version, data }) => [version, data.trackerId])).toEqual(
    [...ids, ids[1]].map((id, n) => [n + 1, id]),
  );
  expect(await owner.must('GET', '/api/events/latest')).toEqual(exported.toReversed());
  expect(await owner.must('GET', '/api/analytics/recount')).toContain('"agrees":true,"events":7');

  await owner.must('DELETE', '/api/analytics', { username: owner.user.username });
  await visitors[1].track(pageId);
  expect(await countsByLane(first, pageId)).toEqual([0, 0, 1]);
  expect((await exportedTraffic(owner)).map(({ version }) => version)).toEqual([8]);
  expect((await owner.must('GET', '/api/events/latest')).map(({ version }) => version)).toEqual([8]);
  expect(await first.run('replay', 'traffic')).toMatchObject({ code: 0 });
  expect((await owner.stats()).totalViews).toBe(1);

  await visitors[0].track(pageId, { referrer: 'https://to-be-erased.example/' });
  await visitors[1].track(pageId, { referrer: 'https://to-be-erased.example/' });
  expect(await first.run('page', 'delete', owner.user.username, '--yes')).toMatchObject({ code: 0 });
  expect(await dump(first)).not.toContain('to-be-erased');
});

test("after kill -9, another server projects the dead one's lane, and the next to start writes to it", async () => {
  const first = await start();
  const second = await start(first.stores);
  const { owner, pageId } = await publishedPage(first);
  await new Client(second).track(pageId);
  await second.stop('SIGKILL');
  await withLog(first, async (log) =>
    (await log.openLane(2)).append(`traffic-${pageId}`, [trafficEvent(Date.now())], 'any'),
  );

  expect((await owner.stats()).totalViews).toBe(2);
  await new Client(await start(first.stores)).track(pageId);
  expect(await countsByLane(first, pageId)).toEqual([0, 0, 3]);
  expect((await owner.stats()).totalViews).toBe(3);
});

test('limits that guard accounts hold across servers', async () => {
  const first = await start({ RATE_LIMITS: 'on' });
  const second = await start({ ...first.stores, RATE_LIMITS: 'on' });
  const { pageId } = await publishedPage(first);
  const statuses = [];
  for (let n = 0; n < 11; n++) {
    const report = { pageId, reason: 'spam', details: `Report ${n}` };
    statuses.push((await new Client([first, second][n % 2]).post('/api/reports', report)).status);
  }
  expect(statuses.map((status) => status === 429)).toEqual([...times(10, () => false), true]);
});

test('WORKERS serves one port from several processes, sums their metrics, and replaces one that dies', async () => {
  const server = await start({ WORKERS: '2', METRICS_TOKEN: 'a-token-that-is-long-enough' });
  const { owner, pageId } = await publishedPage(server);
  // Each on a new connection, which goes to the next worker.
  const send = (path, options, body = undefined) =>
    new Promise((resolve, reject) =>
      request(server.url + path, { agent: false, ...options }, (response) => resolve(text(response)))
        .on('error', reject)
        .end(body),
    );
  const track = () =>
    send(
      '/api/track',
      { method: 'POST', headers: { 'content-type': 'application/json', 'user-agent': PHONE } },
      JSON.stringify({ id: randomUUID(), pageId, type: 'view' }),
    );
  for (let n = 0; n < 6; n++) await track();

  expect(await countsByLane(server, pageId)).toEqual([0, 3, 3]);
  const metrics = await send('/metrics', { headers: { authorization: 'Bearer a-token-that-is-long-enough' } });
  expect(metrics).toMatch(/_count\{method="POST",route="\/api\/track",status="204"\} 6\n/);
  expect(metrics).toContain('linkfold_stores_up 1');

  const holderOf = () => server.withDatabase((db) => db.collection('read.checkpoints').findOne({ _id: 'writer.2' }));
  const { pid } = (await holderOf()).holder;
  process.kill(pid, 'SIGKILL');
  await eventually(async () => expect((await holderOf()).holder.pid).not.toBe(pid), 30_000);
  await track();
  expect((await owner.stats()).totalViews).toBe(7);
  expect(server.logs.filter(({ msg }) => msg === 'Linkfold is ready')).toHaveLength(1);
  expect(await server.stop()).toMatchObject({ code: 0 });
}, 90_000);
