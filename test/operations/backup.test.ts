import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { DATA_FORMAT } from '@backend/platform/data-format';
import { Client, logIn, newAccount, publishedPage, signUp } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { useEmbedded } from '../support/embedded';
import { halves } from '../support/pictures';
import { freePort, launch, linkfold, Server } from '../support/server';
import { everythingOf, richPage } from '../support/site';
import { tokenIn } from '../support/smtp';
import { allPagesOf, growTeam, invite, outcomeOf } from '../support/team';
import { addTraffic, trafficEvent } from '../support/traffic';
import { asSoonAs, times } from '../support/wait';

const { newFolder } = useEmbedded();
const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.dispose())));

async function start(options = {}) {
  servers.push(await Server.start({}, options));
  return servers.at(-1);
}

async function backUp(server) {
  const file = join(newFolder(), 'site.backup');
  expect(await server.run('backup', file)).toMatchObject({ code: 0 });
  return file;
}

const linesOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split('\n');

function saved(bytes) {
  const file = join(newFolder(), 'edited.backup');
  writeFileSync(file, bytes);
  return file;
}

test('a site moves from the MongoDB log to EventStoreDB and back, and nothing differs', async () => {
  let server = await start();
  const { owner, visitor, pageId, path } = await richPage(server);
  const [{ key }, { token }] = [await growTeam(owner), await invite(owner, 'analyst')];
  await visitor.track(pageId, { anonId: 'returning' });
  await server.run('user', 'operator', owner.user.email);
  const csv = Buffer.from('email\nida@example.com');
  const [{ link: welcome }] = await owner.must('POST', '/api/admin/people?apply=true', csv);
  const { stdout: reset } = await server.run('user', 'reset-link', owner.user.email);
  const html = async (from) => (await new Client(from).get(path)).body.replaceAll(from.url, '');

  for (const onEventStore of [true, false]) {
    const [file, target] = [await backUp(server), await start({ onEventStore })];
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(await target.run('restore', file)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Restored 3 accounts'),
    });

    expect(await everythingOf(target, owner.user.email)).toEqual(await everythingOf(server, owner.user.email));
    expect(await allPagesOf(target, owner.user.email)).toEqual(await allPagesOf(server, owner.user.email));
    await Object.assign(new Client(target), { token: key.token }).page();
    await new Client(target).must('POST', '/api/invitations/check', { token });
    const check = (link) =>
      outcomeOf(new Client(target).post('/api/auth/check-link', { kind: 'reset', token: tokenIn(link) }));
    expect([await check(welcome), await check(reset)]).toEqual(['200', '400 link_expired']);
    expect(await html(target)).toBe(await html(server));
    expect((await new Client(target).post('/api/auth/register', newAccount({ username: path.slice(3) }))).status).toBe(
      409,
    );
    // The keys came along, even to a server that was already running: sessions hold, and a visitor is known again.
    await new Client(target).track(pageId, { anonId: 'returning' });
    expect((await Object.assign(new Client(target), { token: owner.token }).stats()).uniqueVisitors).toBe(1);
    server = target;
  }
}, 120_000);

test('an account made after the position, and a picture freed meanwhile, are left out', async () => {
  const [server, target] = [await start(), await start()];
  const [early, late] = [await signUp(server), await signUp(server)];
  const upload = async (width) =>
    (await early.must('POST', '/api/pictures?use=background', await halves(width, 8).png().toBuffer())).id;
  const [freed, former] = [await upload(8), await upload(10), await upload(12)];
  for (const pictureId of [former, null]) await early.must('PUT', '/api/page/picture', { pictureId });
  const lines = linesOf(await backUp(server))
    .slice(0, -1)
    .filter((line) => !line.includes(`"page-${late.user.pageId}"`))
    .filter((line) => !(line.includes('pictures.chunks') && line.includes(freed)));
  const file = saved(gzipSync([...lines, JSON.stringify({ entries: lines.length - 1 })].join('\n')));

  expect((await target.run('restore', file)).code).toBe(0);
  const uploadsOf = async (client) => (await client.must('GET', '/api/pictures')).items.map(({ url, ...rest }) => rest);
  const kept = (await uploadsOf(early)).filter(({ id }) => id !== freed);
  expect(kept.map(({ status }) => status)).toEqual(['unused', 'inHistory']);
  expect(await uploadsOf(await logIn(target, early.user.email))).toEqual(kept);
  await signUp(target, { username: late.user.username, email: late.user.email });
});

test('a bad file or a target in use is refused before any change', async () => {
  const server = await start();
  const { owner } = await publishedPage(server);
  const file = await backUp(server);
  const [bytes, lines] = [readFileSync(file), linesOf(file)];
  const folder = newFolder();

  for (const [content, message] of [
    [bytes.subarray(0, -4), /is cut short\. Nothing was changed/],
    [bytes.subarray(0, bytes.length / 2), /is cut short/],
    [gzipSync(lines.slice(0, -1).join('\n')), /is cut short or damaged/],
    [gzipSync(lines.toSpliced(2, 1).join('\n')), /is cut short or damaged/],
    [gzipSync(lines.join('\n').replace(`"format":${DATA_FORMAT}`, `"format":${DATA_FORMAT + 1}`)), /newer Linkfold/],
    ['hello', /not a Linkfold backup/],
  ] as const) {
    const { code, stderr } = await linkfold(['restore', saved(content)], {}, folder);
    expect([code > 0, stderr]).toEqual([true, expect.stringMatching(message)]);
  }
  expect(readdirSync(folder)).toEqual([]);

  expect(await server.run('restore', file)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already holds accounts'),
  });
  await server.withDatabase((db) => db.collection('accounts').deleteMany());
  expect(await server.run('restore', file)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already holds events'),
  });
  expect((await owner.page()).version).toBe(3);
});

test('an interrupted restore keeps the server from starting, and finishes on a rerun', async () => {
  const server = await start();
  const { owner, pageId } = await publishedPage(server);
  await addTraffic(
    server,
    pageId,
    times(6000, (n) => trafficEvent(Date.now() - n, { userAgent: 'bot' })),
  );
  const file = await backUp(server);

  const PORT = await freePort();
  const target = new Server({ PORT, MONGODB_URL: newDatabaseUrl() });
  const { child, ended } = launch(['restore', file], target.settings);
  await target.withDatabase((db) =>
    asSoonAs(async () => expect(await db.collection('log.lanes.1').countDocuments()).toBeGreaterThan(1)),
  );
  child.kill('SIGKILL');
  await ended;

  expect(await target.run('start')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('A restore was interrupted'),
  });
  expect((await target.run('restore', file)).code).toBe(0);
  servers.push(await target.start());
  expect((await (await logIn(target, owner.user.email)).must('GET', '/api/events/latest'))[0].version).toBe(6000);
}, 120_000);

test('another log, an older log or a newer format stops the start, with the reason', async () => {
  const server = await start({ onEventStore: true });
  await publishedPage(server);
  await server.stop();
  const refusal = async (settings = {}) => (await linkfold(['start'], { ...server.settings, ...settings })).stderr;

  expect(await refusal({ EVENTSTORE_URL: '' })).toContain('built from a different event log');
  server.eventStore.store.all.splice(2);
  expect(await refusal()).toContain('The event log ends before the read models do');
  await server.withDatabase((db) => db.collection('installation').updateOne({}, { $inc: { format: 1 } }));
  expect(await refusal()).toContain(
    `written by a newer Linkfold (format ${DATA_FORMAT + 1}; this version reads up to ${DATA_FORMAT})`,
  );
});
