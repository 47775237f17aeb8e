import { stamp } from '@backend/pages/stamp';
import { Client, signUp } from '../support/client';
import { Server } from '../support/server';
import { withLog } from '../support/traffic';
import { useServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useServer();

describe.each([
  {
    route: '/api/links',
    list: 'links',
    body: (n) => ({ title: `Link ${n}`, url: 'example.com' }),
    edit: { title: 'Edited' },
  },
  {
    route: '/api/social-links',
    list: 'socialLinks',
    body: (n) => ({ platform: 'github', username: `u${n}` }),
    edit: { username: 'edited' },
  },
])('$route', ({ route, list, body, edit }) => {
  let owner;
  const ids = async () => (await owner.page())[list].map(({ id }) => id);
  beforeEach(async () => {
    owner = await signUp(server);
    for (const id of ['a', 'b', 'c']) await owner.must('POST', route, { id, ...body(id) });
  });

  test('a new one is last, visible and readable at once', async () => {
    const added = await owner.post(route, body(4));
    expect(added).toMatchObject({ status: 201, body: { order: 3, isActive: true, clicks: 0 } });
    expect((await owner.page())[list][3]).toEqual(added.body);
  });

  test('an edit changes only the fields that it names', async () => {
    await owner.must('PATCH', `${route}/b`, { isActive: false });
    expect((await owner.patch(`${route}/b`, edit)).body).toMatchObject({ ...edit, isActive: false, order: 1 });
  });

  test('a reorder is one event, and must name every id once', async () => {
    await owner.must('PUT', `${route}/order`, { ids: ['c', 'a', 'b'] });
    expect(await ids()).toEqual(['c', 'a', 'b']);
    expect((await owner.put(`${route}/order`, { ids: ['a', 'b'] })).body.code).toBe('order_outdated');
    expect((await owner.put(`${route}/order`, { ids: ['a', 'a', 'b'] })).body.code).toBe('order_invalid');
    expect((await owner.page()).version).toBe(5);
  });

  test('resending an id adds nothing, even after it was deleted', async () => {
    expect((await owner.post(route, { id: 'a', ...body('a') })).status).toBe(201);
    await owner.must('DELETE', `${route}/a`);
    expect((await owner.post(route, { id: 'a', ...body('a') })).body.code).toBe('link_deleted');
    expect(await ids()).toEqual(['b', 'c']);
  });

  test('a deletion can be repeated and undone', async () => {
    expect((await owner.delete(`${route}/b`)).status).toBe(204);
    expect((await owner.delete(`${route}/b`)).status).toBe(204);
    await owner.must('POST', `${route}/b/restore`);
    expect(await ids()).toEqual(['a', 'b', 'c']);
  });

  test('nobody else can change them', async () => {
    const stranger = await signUp(server);
    const before = await owner.page();
    expect((await stranger.patch(`${route}/a`, edit)).status).toBe(404);
    expect((await stranger.delete(`${route}/a`)).status).toBe(404);
    expect((await stranger.post(`${route}/a/restore`)).status).toBe(404);
    expect((await stranger.put(`${route}/order`, { ids: ['c', 'b', 'a'] })).status).toBe(409);
    expect((await stranger.post(route, { id: 'a', ...body('mine') })).status).toBe(201);
    expect(await owner.page()).toEqual(before);
  });
});

async function addFifty(clients) {
  const results = await Promise.all(
    times(50, (n) => clients[n % clients.length].post('/api/links', { title: `Link ${n}`, url: 'example.com' })),
  );
  expect(results.map(({ status }) => status)).toEqual(times(50, () => 201));
  await server.caughtUp();
  const { links, version } = await clients[0].page();
  expect(links.map(({ title }) => title).sort()).toEqual(times(50, (n) => `Link ${n}`).sort());
  expect(links.map(({ order }) => order)).toEqual(times(50, (n) => n));
  expect(version).toBe(51);
}

test('50 simultaneous additions to one page all land, once each', async () => {
  await addFifty([await signUp(server)]);
});

test('so they do through two processes, which retry their conflicts', async () => {
  const second = await Server.start(server.stores);
  try {
    const owner = await signUp(server);
    await addFifty([owner, Object.assign(new Client(second), { token: owner.token })]);
  } finally {
    await second.stop();
  }
});

/** How many records the store went through for each read of the log. */
async function recordsReadDuring(work) {
  if (server.eventStore) {
    const { length } = server.eventStore.readSizes;
    await work();
    return server.eventStore.readSizes.slice(length);
  }
  return server.withDatabase(async (db) => {
    await db.command({ profile: 2 });
    await work();
    await db.command({ profile: 0 });
    const operations = await db
      .collection('system.profile')
      .find({ ns: /log\.commits$/ })
      .toArray();
    // The change stream's figures are of the oplog, which other tests' databases fill too.
    const reads = operations.filter((operation) => !JSON.stringify(operation).includes('$changeStream'));
    return reads.map(({ keysExamined = 0, docsExamined = 0 }) => keysExamined + docsExamined);
  });
}

test('a command on a long history reads only the end of it, even after a restart', async () => {
  const owner = await signUp(server);
  const edits = times(3000, (n) => ({ type: 'ProfileUpdated', changes: { bio: `Take ${n}` } }));
  const events = stamp(edits, { pageId: owner.user.pageId, origin: 'app' }, new Date().toISOString());
  // In turn, as appends that queue together share one deadline.
  await withLog(server, async (log) => {
    while (events.length > 0) await log.append(`page-${owner.user.pageId}`, events.splice(0, 10), 'any');
  });
  await server.caughtUp();
  await server.restart();

  const workOfEachRead = await recordsReadDuring(() => owner.addLink());
  expect(workOfEachRead.length).toBeGreaterThan(0);
  expect(Math.max(...workOfEachRead)).toBeLessThan(20);
  expect(await owner.page()).toMatchObject({ version: 3002, bio: 'Take 2999' });
});
