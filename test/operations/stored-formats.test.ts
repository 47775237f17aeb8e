// Each format-* folder in test/fixtures holds the data of one released format, and is never edited.
// To add the current one: WRITE_FIXTURE=1 npm test -- jest stored-formats
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BSON } from 'mongodb';
import { DATA_FORMAT } from '@backend/platform/data-format';
import { hashOfSecret, sign } from '@backend/platform/secrets';
import { publishedTotals } from '@projections/pages/pages-queries';
import { Client } from '../support/client';
import { newDatabaseUrl, withDatabase } from '../support/database';
import { useEmbedded } from '../support/embedded';
import { contentsOf, EMAIL } from '../support/format-fixture/contents';
import { writeFixture } from '../support/format-fixture/write';
import { freePort, launch, linkfold, Server } from '../support/server';
import { everythingOf } from '../support/site';
import { asSoonAs, times } from '../support/wait';

const FIXTURES = join(__dirname, '../fixtures');
const current = `format-${DATA_FORMAT}`;

const { newFolder } = useEmbedded();

const collectionsOf = (format) =>
  readFileSync(join(FIXTURES, format, 'database.ndjson'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => BSON.EJSON.parse(line));

const loadDatabase = (url, collections) =>
  withDatabase(url, async (db) => {
    for (const { name, indexes, documents } of collections) {
      const collection = await db.createCollection(name);
      if (indexes.length > 0) await collection.createIndexes(indexes);
      if (documents.length > 0) await collection.insertMany(documents);
    }
  });

test('the current format has a fixture', async () => {
  if (process.env.WRITE_FIXTURE) await writeFixture(join(FIXTURES, current));
  expect(existsSync(join(FIXTURES, current, 'expected.json'))).toBe(true);
});

describe.each(readdirSync(FIXTURES).filter((name) => name.startsWith('format-')))('%s opens whole', (format) => {
  const file = (name) => join(FIXTURES, format, name);
  const collections = collectionsOf(format);
  const stored = (name) => collections.find((collection) => collection.name === name).documents;

  // The fixture's own session has an end, and its key's text is not known. These two are shaped like them.
  const KEY = 'lf_known';
  const ownerId = stored('accounts').find(({ email }) => email === EMAIL)._id;
  const ofOwner = ({ accountId = ownerId }) => accountId === ownerId;
  const session = { ...stored('sessions').find(ofOwner), _id: 'lasting', expiresAt: new Date(Date.now() + 3_600_000) };
  const key = { ...stored('apiKeys').find(ofOwner), _id: 'known', hash: hashOfSecret(KEY) };
  const added = { sessions: session, apiKeys: key };
  const secret = (name) => stored('secrets').find(({ _id }) => _id === name).value;

  const asDatabase = (url) =>
    loadDatabase(
      url,
      collections.map((each) => ({ ...each, documents: each.documents.concat(added[each.name] ?? []) })),
    );

  async function asBackup(MONGODB_URL) {
    const lines = gunzipSync(readFileSync(file('backup.gz')))
      .toString()
      .trimEnd()
      .split('\n')
      .slice(0, -1);
    lines.push(
      ...Object.entries(added).map(([collection, document]) => BSON.EJSON.stringify({ collection, document })),
    );
    const path = join(newFolder(), 'backup.gz');
    writeFileSync(path, gzipSync([...lines, JSON.stringify({ entries: lines.length - 1 })].join('\n')));
    expect(await linkfold(['restore', path], { MONGODB_URL })).toMatchObject({ code: 0 });
  }

  test('its pages are counted while their read model is built anew', async () => {
    const url = newDatabaseUrl();
    await asDatabase(url);
    expect((await withDatabase(url, (db) => publishedTotals(db, Date.now()))).links).toBeGreaterThanOrEqual(4);
  });

  test.each([
    ['as a database', asDatabase],
    ['as a backup', asBackup],
  ])('%s, with its sessions and keys', async (_, load) => {
    const MONGODB_URL = newDatabaseUrl();
    await load(MONGODB_URL);
    const server = await Server.start({ MONGODB_URL });
    try {
      const expected = JSON.parse(readFileSync(file('expected.json'), 'utf8'));
      const browser = new Client(server);
      browser.cookies.set('linkfold_refresh', sign(secret('refreshToken'), `${session._id}.${session.rotation}`));
      for (const client of [
        Object.assign(new Client(server), { token: KEY }),
        await browser.signIn('/api/auth/refresh', {}),
      ]) {
        expect((await client.page()).id).toBe(expected.page.id);
      }
      await browser.must('DELETE', `/api/keys/${key._id}`);
      expect(await server.withDatabase((db) => db.collection('secrets').findOne({ _id: 'accessToken' }))).toBeNull();

      // A later version may add fields, but not lose or change one.
      const contents = await contentsOf(server, { hasShop: 'shop' in expected });
      expect(contents).toMatchObject(expected);
      expect(contents.history.changes.at(-1).actor).toEqual({ id: ownerId, email: EMAIL, accountName: EMAIL });
      expect((await new Client(server).get('/u/fixture_2')).body).toContain('Tournée 🎧');
      expect(await server.run('replay', '--verify')).toMatchObject({ code: 0 });
    } finally {
      await server.stop();
    }
  });
});

test('the upgrade from format 1 survives kill -9', async () => {
  const COUNT = 3000;
  const more = {
    accounts: (n) => ({ _id: `a${n}`, pageId: `p${n}`, emailKey: `${n}@example.com`, createdAt: new Date() }),
    apiKeys: (n) => ({ _id: `k${n}`, pageId: `p${n}`, hash: `h${n}` }),
  };
  const settings = { PORT: await freePort(), MONGODB_URL: newDatabaseUrl() };
  await loadDatabase(
    settings.MONGODB_URL,
    collectionsOf('format-1').map((each) => ({
      ...each,
      documents: [...each.documents, ...(more[each.name] ? times(COUNT - 1, more[each.name]) : [])],
    })),
  );

  await withDatabase(settings.MONGODB_URL, async (db) => {
    const count = (name, filter) => db.collection(name).countDocuments(filter);
    const progress = () =>
      Promise.all([
        count('accounts', { pageId: null }),
        count('memberships', { role: 'owner' }),
        count('apiKeys', { accountId: { $ne: null } }),
      ]);
    async function killWhen(name, filter, atLeast) {
      const { child, ended } = launch(['start'], settings);
      await asSoonAs(async () => expect(await count(name, filter)).toBeGreaterThanOrEqual(atLeast));
      child.kill('SIGKILL');
      await ended;
      expect((await progress())[0]).toBeLessThan(COUNT);
    }

    await killWhen('installation', { format: { $gt: 1 } }, 1);
    await killWhen('memberships', {}, 1);
    await killWhen('apiKeys', { accountId: { $ne: null } }, 600);

    const server = await new Server(settings).start();
    try {
      expect(await progress()).toEqual([COUNT, COUNT, COUNT]);
      expect(await db.collection('apiKeys').findOne({ _id: 'k7' })).toMatchObject({ accountId: 'a7' });
      expect((await everythingOf(server, EMAIL)).keys).toHaveLength(1);
    } finally {
      await server.stop();
    }
  });
}, 120_000);
