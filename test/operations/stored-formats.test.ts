// Each format-* folder in test/fixtures holds the data of one released format, and is never edited.
// To add the current one: WRITE_FIXTURE=1 npm test -- jest stored-formats
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BSON } from 'mongodb';
import { DATA_FORMAT } from '../../backend/src/platform/data-format';
import { Client } from '../support/client';
import { newDatabaseUrl, withDatabase } from '../support/database';
import { linkfold, Server } from '../support/server';
import { everythingOf, richPage } from '../support/site';

const FIXTURES = join(__dirname, '../fixtures');
const EMAIL = 'fixture@example.com';
const current = `format-${DATA_FORMAT}`;

async function writeFixture(folder) {
  const server = await Server.start();
  await richPage(server, { username: 'fixture', email: EMAIL });
  for (const args of [['badge'], ['block'], ['block', '--remove']]) await server.run('user', ...args, EMAIL);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(await everythingOf(server, EMAIL), undefined, 2)}\n`);
  await server.run('backup', join(folder, 'backup.gz'));
  await server.stop();
  const collections = await server.withDatabase(async (db) =>
    Promise.all(
      (await db.collections()).map(async (collection) => ({
        name: collection.collectionName,
        indexes: (await collection.indexes()).filter(({ name }) => name !== '_id_'),
        documents: await collection.find().toArray(),
      })),
    ),
  );
  writeFileSync(
    join(folder, 'database.ndjson'),
    collections.map((collection) => `${BSON.EJSON.stringify(collection)}\n`).join(''),
  );
}

test('the current format has a fixture', async () => {
  if (process.env.WRITE_FIXTURE) await writeFixture(join(FIXTURES, current));
  expect(existsSync(join(FIXTURES, current, 'expected.json'))).toBe(true);
});

describe.each(readdirSync(FIXTURES).filter((name) => name.startsWith('format-')))('%s opens whole', (format) => {
  const file = (name) => join(FIXTURES, format, name);

  const loadDatabase = (url) =>
    withDatabase(url, async (db) => {
      for (const line of readFileSync(file('database.ndjson'), 'utf8').trimEnd().split('\n')) {
        const { name, indexes, documents } = BSON.EJSON.parse(line);
        const collection = await db.createCollection(name);
        if (indexes.length > 0) await collection.createIndexes(indexes);
        if (documents.length > 0) await collection.insertMany(documents);
      }
    });

  test.each([
    ['as a database', loadDatabase],
    ['as a backup', (MONGODB_URL) => linkfold(['restore', file('backup.gz')], { MONGODB_URL })],
  ])('%s', async (_, load) => {
    const MONGODB_URL = newDatabaseUrl();
    await load(MONGODB_URL);
    const server = await Server.start({ MONGODB_URL });
    try {
      // A later version may add fields, but not lose or change one.
      expect(await everythingOf(server, EMAIL)).toMatchObject(JSON.parse(readFileSync(file('expected.json'), 'utf8')));
      expect((await new Client(server).get('/u/fixture_2')).body).toContain('Tournée 🎧');
      expect(await server.run('replay', '--verify')).toMatchObject({ code: 0 });
    } finally {
      await server.stop();
    }
  });
});
