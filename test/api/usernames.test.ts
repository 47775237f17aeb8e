import { stamp } from '@backend/pages/stamp';
import { Client, logIn, newAccount, publishedPage, signUp } from '../support/client';
import { newEvent } from '../support/events';
import { withLog } from '../support/traffic';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer();
const register = (username) => new Client(server).post('/api/auth/register', newAccount({ username }));
const claimsOf = (pageId) => server.withDatabase((db) => db.collection('usernames').distinct('_id', { pageId }));

/** Leaves the database as a crash between claiming a name and appending its event would. */
const abandonClaim = (_id, pageId, atVersion, event) =>
  server.withDatabase((db) =>
    db.collection('usernames').insertOne({
      _id,
      pageId,
      atVersion,
      pending: stamp([event], { pageId, origin: 'app' }, new Date().toISOString()),
    }),
  );

test('a name is shown as typed, found in any case, and nobody can take another spelling', async () => {
  const { owner, visitor } = await publishedPage(server, { username: 'NovaRay' });
  const page = await visitor.get('/u/novaray');
  expect(page.status).toBe(200);
  expect(page.body).toContain(`<link rel="canonical" href="${server.url}/u/NovaRay"/>`);
  expect((await register('novaray')).status).toBe(409);
  expect((await owner.patch('/api/page', { username: 'NOVARAY' })).body.username).toBe('NOVARAY');
  expect((await register('NovaRay')).status).toBe(409);
});

test('after a rename the old addresses redirect, and only their owner can take them back', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  const redirect = async (from) => (await fetch(server.url + from, { redirect: 'manual' })).headers.get('location');
  await visitor.get(path);
  for (const username of ['moved', 'Moved_again']) await owner.must('PATCH', '/api/page', { username });
  for (const from of [path, '/u/MOVED'])
    expect(await redirect(`${from}?utm_source=qr`)).toBe(`${server.url}/u/Moved_again?utm_source=qr`);
  expect((await register('moved')).status).toBe(409);
  expect((await (await signUp(server)).patch('/api/page', { username: owner.user.username })).status).toBe(409);

  await owner.must('PATCH', '/api/page', { username: 'moved' });
  expect(await redirect('/u/moved')).toBeNull();
  await owner.must('PATCH', '/api/page', { isPublished: false });
  expect((await visitor.get(path)).status).toBe(404);
});

test.each([
  [89, 409, 200],
  [91, 201, 404],
])('%i days after a rename, registering the old name gives %i', async (days, status, pageStatus) => {
  const { owner, visitor, path, pageId } = await publishedPage(server);
  const time = new Date(Date.now() - days * 86_400_000).toISOString();
  const rename = newEvent({ changes: { username: `after_${days}` } }, { type: 'ProfileUpdated', time });
  await withLog(server, (log) => log.append(`page-${pageId}`, [rename], 3));
  await eventually(async () => expect((await visitor.get(path)).body).toContain(`/u/after_${days}`));
  expect((await register(owner.user.username)).status).toBe(status);
  expect((await visitor.get(path)).status).toBe(pageStatus);
});

test('of simultaneous renames to one name one wins, and the others change nothing', async () => {
  const owners = await Promise.all(times(6, () => signUp(server)));
  const results = await Promise.all(
    owners.map((owner) => owner.patch('/api/page', { username: 'wanted', bio: 'New' })),
  );
  expect(results.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);

  const loser = owners[results.findIndex(({ status }) => status === 409)];
  expect(await loser.page()).toMatchObject({ username: loser.user.username, bio: '', version: 1 });
});

test('a registration cut short is finished by signing in', async () => {
  const model = await signUp(server);
  await server.withDatabase(async (db) => {
    const account = await db.collection('accounts').findOne({ _id: model.user.id });
    await db.collection('accounts').insertOne({ ...account, _id: 'half', emailKey: 'half@example.com' });
    await db
      .collection('memberships')
      .insertOne({ _id: 'half/half', pageId: 'half', accountId: 'half', role: 'owner' });
  });
  await abandonClaim('half', 'half', 0, {
    type: 'PageCreated',
    ownerId: 'half',
    username: 'Half',
    displayName: 'H',
    timeZone: 'UTC',
  });

  const owner = await logIn(server, 'half@example.com');
  expect(owner.user.username).toBe('Half');
  expect((await owner.addLink()).order).toBe(0);
});

test('a rename cut short is finished at the next start', async () => {
  const owner = await signUp(server, { username: 'before' });
  await abandonClaim('after', owner.user.pageId, 1, { type: 'ProfileUpdated', changes: { username: 'after' } });
  await server.restart();

  // Sooner than its job would come round by itself.
  await eventually(async () => expect((await owner.page()).username).toBe('after'), 10_000);
  expect(await claimsOf(owner.user.pageId)).toEqual(expect.arrayContaining(['after', 'before']));
});

test('a claim whose rename can no longer happen goes to the next person who asks', async () => {
  const owner = await signUp(server);
  await abandonClaim('ghost', owner.user.pageId, 1, { type: 'ProfileUpdated', changes: { username: 'ghost' } });
  await owner.addLink();

  expect((await register('ghost')).status).toBe(201);
  expect((await owner.page()).username).toBe(owner.user.username);
});
