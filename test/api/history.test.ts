import { publishedPage, signUp } from '../support/client';
import { newEvent } from '../support/events';
import { withLog } from '../support/traffic';
import { useSharedServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useSharedServer();

const history = (owner, query = '') => owner.must('GET', `/api/history${query}`);
const restore = (owner, version) => owner.must('POST', '/api/history/restore', { version });

test('lists each change in plain words, newest first, in pages', async () => {
  const { owner, link } = await publishedPage(server);
  const tour = await owner.addLink({ title: 'Tour' });
  await owner.put('/api/links/order', { ids: [tour.id, link.id] });
  await owner.patch(`/api/links/${link.id}`, { title: 'Posters', isActive: false });
  await owner.put('/api/theme', { id: 'ocean' });
  await owner.delete(`/api/links/${tour.id}`);

  const first = await history(owner, '?limit=5');
  const rest = await history(owner, `?before=${first.nextBefore}`);
  expect([...first.changes, ...rest.changes].map(({ summary }) => summary)).toEqual([
    'Deleted “Tour”',
    'Applied the Ocean Breeze theme',
    'Renamed “Prints” to “Posters” and hid it',
    'Moved “Tour” from position 2 to 1',
    'Added “Tour”',
    'Published the page',
    'Added “Prints”',
    `Created the page as @${owner.user.username}`,
  ]);
  expect([first.changes[0].origin, rest.nextBefore]).toEqual(['app', null]);
});

test('a restore is one new event that keeps the username, the publish state and the clicks', async () => {
  const { owner, link, pageId, visitor } = await publishedPage(server);
  await visitor.track(pageId, { type: 'click', linkId: link.id });
  const then = await owner.page();
  await owner.addLink({ title: 'Later' });
  await owner.delete(`/api/links/${link.id}`);
  await owner.put('/api/theme', { id: 'neon' });
  const now = await owner.must('PATCH', '/api/page', {
    username: `${then.username}_2`,
    bio: 'New',
    isPublished: false,
  });
  await server.caughtUp();

  expect(await restore(owner, then.version)).toMatchObject({
    version: now.version + 1,
    username: now.username,
    isPublished: false,
    bio: '',
    theme: { id: 'default' },
    links: [{ id: link.id, clicks: 1 }],
  });
  expect((await restore(owner, then.version)).version).toBe(now.version + 1);
  expect(await restore(owner, now.version)).toMatchObject({ bio: 'New', links: [{ title: 'Later' }] });
});

test('any version can be read, on both sides of a snapshot, and no other', async () => {
  const owner = await signUp(server);
  const events = times(210, (index) => newEvent({ changes: { bio: `v${index + 2}` } }, { type: 'ProfileUpdated' }));
  await withLog(server, (log) => log.append(`page-${owner.user.pageId}`, events, 1));
  await server.caughtUp();
  for (const version of [2, 99, 100, 101, 200, 211]) {
    expect(await history(owner, `/${version}`)).toMatchObject({ version, bio: `v${version}` });
  }
  expect((await owner.get('/api/history/212')).body.message).toBe('Your page has no version 212');
  expect((await owner.get('/api/history/0')).status).toBe(400);
  expect((await (await signUp(server)).post('/api/history/restore', { version: 100 })).status).toBe(404);
});

test("the report marks changes at its chart's points", async () => {
  const { owner } = await publishedPage(server, { timeZone: 'Asia/Kolkata' });
  const edit = (time, bio) => newEvent({ changes: { bio } }, { type: 'ProfileUpdated', time });
  await withLog(server, (log) =>
    log.append(
      `page-${owner.user.pageId}`,
      [edit('2025-03-01T18:29:00.000Z', 'a'), edit('2025-03-01T18:31:00.000Z', 'b')],
      3,
    ),
  );
  expect((await owner.stats('?from=2025-03-02&to=2025-03-05')).changes).toEqual([
    { start: '2025-03-02T00:00:00+05:30', count: 1, summaries: ['Changed the bio to “b”'] },
  ]);
  expect((await owner.stats('?from=2025-03-01&to=2025-03-01')).changes).toMatchObject([
    { start: '2025-03-01T23:00:00+05:30' },
  ]);
});

describe('an action with an Idempotency-Key', () => {
  const keyed = (owner, key) => (method, path, body) => owner.request(method, path, body, { 'idempotency-key': key });

  test('happens once, even when it is repeated after a later change', async () => {
    const { owner, link } = await publishedPage(server);
    const rename = () => keyed(owner, 'rename')('PATCH', `/api/links/${link.id}`, { title: 'First' });
    expect(await history(owner, '/actions/rename')).toEqual({ isDone: false });
    await Promise.all(times(3, rename));
    await owner.patch(`/api/links/${link.id}`, { title: 'Second' });

    expect(await rename()).toMatchObject({ status: 200, body: { title: 'Second' } });
    expect([(await owner.page()).version, await history(owner, '/actions/rename')]).toEqual([5, { isDone: true }]);
    expect(await history(await signUp(server), '/actions/rename')).toEqual({ isDone: false });
  });

  test.each([
    ['/api/links', { title: 'Tour', url: 'tour.example' }],
    ['/api/social-links', { platform: 'github', username: 'mira' }],
    ['/api/keys', { name: 'Laptop', access: 'read' }],
  ])('gets the same id from POST %s each time', async (path, body) => {
    const send = keyed(await signUp(server), 'add');
    const [first, second] = [await send('POST', path, body), await send('POST', path, body)];
    expect(second).toMatchObject({ status: 201, body: { id: first.body.id } });
  });

  test('can be undone alone', async () => {
    const { owner, link } = await publishedPage(server);
    await keyed(owner, 'import')(
      'POST',
      '/api/import?apply=true',
      Buffer.from('Tour https://tour.example\nShop https://shop.example'),
    );
    await keyed(owner, 'look')('PATCH', '/api/page', { bio: 'New', settings: { theme: 'neon', fontFamily: 'Lato' } });
    await owner.patch(`/api/links/${link.id}`, { title: 'Posters' });

    const undo = (key) => owner.post('/api/history/undo', { key });
    expect((await undo('import')).body).toMatchObject({ bio: 'New', links: [{ title: 'Posters' }] });
    expect((await undo('look')).body).toMatchObject({
      bio: '',
      theme: { id: 'default' },
      links: [{ title: 'Posters' }],
    });
    expect((await owner.page()).theme.customSettings).toEqual({});
    expect((await history(owner)).changes[1].summary).toBe('Undid the change in version 4');
    expect((await undo('never sent')).body.code).toBe('action_not_found');
  });

  test('is refused if the key is too long', async () => {
    const answer = await keyed(await signUp(server), 'k'.repeat(101))('PATCH', '/api/page', { bio: 'Hello' });
    expect(answer).toMatchObject({ status: 400, body: { code: 'idempotency_key_invalid' } });
  });
});
