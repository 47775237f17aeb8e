import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { newJob } from '@backend/platform/jobs/job';
import { PASSWORD, signUp } from '../support/client';
import { useEmbedded } from '../support/embedded';
import { dump, everythingOf, richPage } from '../support/site';
import { useServer } from '../support/use-server';
import { eventually } from '../support/wait';

const server = useServer();
const { newFolder } = useEmbedded();

test('a download holds the account, page, statistics, pictures and events, and no secret', async () => {
  const { owner } = await richPage(server);
  const { page, pictures, events } = await everythingOf(server, owner.user.email);
  const files = unzipSync((await owner.get('/api/account/export')).bytes);
  const text = (name) => strFromU8(files[name]);

  expect(Object.keys(files)).toHaveLength(9);
  expect(JSON.parse(text('records.json'))).toMatchObject({ memberships: [{ role: 'owner' }], sessions: [{}, {}] });
  expect(JSON.parse(text('keys.json'))).toMatchObject([{ name: 'Laptop' }]);
  expect(JSON.parse(text('account.json')).email).toBe(owner.user.email);
  expect(JSON.parse(text('page.json')).links).toEqual(page.links);
  expect(JSON.parse(text('statistics.json')).totalViews).toBe(2);
  expect(Buffer.from(files[`pictures/${page.pictureId}.webp`]).toString('base64')).toBe(pictures[0]);
  expect(text('events.ndjson').trimEnd().split('\n')).toHaveLength(events.length);
  expect(Object.keys(files).map(text).join('')).not.toMatch(/argon2|"hash"/);
});

test('a deleted account is erased everywhere, no replay or backup brings it back, and others are untouched', async () => {
  const [{ owner, visitor, path, pageId }, bystander] = [await richPage(server), await richPage(server)];
  const { username, email, id } = owner.user;
  const [before, { pictureId }] = [await everythingOf(server, bystander.owner.user.email), await owner.page()];
  const traces = new RegExp(`${username}|${id}|${pictureId}|${pageId}[./]`);
  await visitor.get(path);
  expect(await dump(server)).toMatch(traces);
  // EventStoreDB then goes on showing the erased events. Neither the answer nor a stop may wait for it.
  if (server.eventStore) server.eventStore.scavenger.isSlow = true;

  expect((await owner.delete('/api/account', { password: 'not it' })).status).toBe(403);
  expect((await owner.delete('/api/account', { password: PASSWORD })).status).toBe(204);
  const answers = [
    visitor.get(path),
    visitor.get(`/pictures/${pictureId}.webp`),
    visitor.track(pageId),
    owner.get('/api/page'),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 404, 404, 401]);
  expect(await dump(server)).not.toMatch(traces);

  const file = join(newFolder(), 'site.backup');
  const [backup] = await Promise.all([server.run('backup', file), server.run('replay')]);
  expect(backup.code).toBe(0);
  expect(gunzipSync(readFileSync(file)).toString() + (await dump(server))).not.toMatch(traces);
  expect(await everythingOf(server, bystander.owner.user.email)).toEqual(before);
  await signUp(server, { username: path.slice(3), email });
});

test('an erasure that a crash cut short is finished by the next start', async () => {
  const { owner, visitor, path, pageId } = await richPage(server);
  expect((await server.stop()).code).toBe(0);
  if (server.eventStore?.scavenger.isRunning) {
    expect(await dump(server)).toContain('isPending');
    server.eventStore.scavenger.isSlow = false;
  }
  await server.withDatabase(async (db) => {
    await db.collection('erasures').insertOne({ _id: pageId, at: new Date(), isPending: true });
    await db.collection('jobs').insertOne(newJob({ name: 'erase-page' }, { pageId }, { id: `erase-page.${pageId}` }));
    await db.collection('accounts').deleteOne({ _id: owner.user.id });
  });
  await server.start();

  await eventually(async () => expect(await dump(server)).not.toContain('isPending'));
  expect((await visitor.get(path)).status).toBe(404);
  const inEventStore = server.eventStore?.store.all.map(({ data }) => Buffer.from(data).toString()).join('') ?? '';
  expect((await dump(server)) + inEventStore).not.toContain(owner.user.username);
});
