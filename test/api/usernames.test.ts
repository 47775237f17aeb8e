import { stamp } from '../../backend/src/pages/stamp';
import { Client, logIn, newAccount, publishedPage, signUp } from '../support/client';
import { useServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useServer();
const register = (username) => new Client(server).post('/api/auth/register', newAccount({ username }));
const claimsOf = (pageId) => server.withDatabase((db) => db.collection('usernames').distinct('_id', { pageId }));

/** Leaves the database as a crash between claiming a name and appending its event would. */
const abandonClaim = (_id, pageId, atVersion, event) =>
  server.withDatabase((db) =>
    db
      .collection('usernames')
      .insertOne({ _id, pageId, atVersion, pending: stamp([event], 'app', new Date().toISOString()) }),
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

test('a rename moves the page and holds only the new name', async () => {
  const { owner, visitor, path, pageId } = await publishedPage(server);
  await visitor.get(path);
  await owner.must('PATCH', '/api/page', { username: 'moved' });
  expect((await visitor.get('/u/moved')).status).toBe(200);
  expect((await visitor.get(path)).status).toBe(404);
  expect(await claimsOf(pageId)).toEqual(['moved']);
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
    await db
      .collection('accounts')
      .insertOne({ ...account, _id: 'half', pageId: 'half', emailKey: 'half@example.com' });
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

test('a rename cut short is finished at the next start, which frees the old name', async () => {
  const owner = await signUp(server, { username: 'before' });
  await abandonClaim('after', owner.user.pageId, 1, { type: 'ProfileUpdated', changes: { username: 'after' } });
  await server.restart();
  await server.caughtUp();

  expect((await owner.page()).username).toBe('after');
  expect((await register('before')).status).toBe(201);
});

test('a claim whose rename can no longer happen goes to the next person who asks', async () => {
  const owner = await signUp(server);
  await abandonClaim('ghost', owner.user.pageId, 1, { type: 'ProfileUpdated', changes: { username: 'ghost' } });
  await owner.addLink();

  expect((await register('ghost')).status).toBe(201);
  expect((await owner.page()).username).toBe(owner.user.username);
});
