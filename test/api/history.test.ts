import { publishedPage, signUp } from '../support/client';
import { newEvent } from '../support/events';
import { withLog } from '../support/traffic';
import { useServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useServer();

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
