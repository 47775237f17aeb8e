import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { BSON } from 'mongodb';
import { noteLeftOut } from '@backend/analytics/left-out';
import { STORE_NAMES, STORES } from '@backend/platform/stores';
import { addEveryKind, onDraft } from '../blocks';
import { logIn, PASSWORD, signUp } from '../client';
import { newDatabaseUrl } from '../database';
import { addFactor } from '../key-holders';
import { Server } from '../server';
import { richPage } from '../site';
import { startSmtp } from '../smtp';
import { growTeam, invite, joinAs } from '../team';
import { BLOCKED_NAME, contentsOf, EMAIL } from './contents';
import { addShop } from './shop';

/** All of their documents expire before a later version opens a fixture. */
const SHORT_LIVED = ['accountLinks', 'connectedApps', 'feedPictures', 'oauthRecords', 'signUpInvitations'];

async function emptyStoresIn(db) {
  const lasting = STORE_NAMES.filter((name) => STORES[name].backUp !== false && !SHORT_LIVED.includes(name));
  const firsts = await Promise.all(lasting.map((name) => db.collection(name).findOne()));
  return lasting.filter((_, index) => !firsts[index]);
}

/** What an owner and operator sets up around a page. It takes a server that sends mail and webhooks. */
async function connect({ stores }, owner, { copy, editor }) {
  const [smtp, receiver] = [await startSmtp(), createServer((_request, response) => response.end())];
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const server = await Server.start({ ...stores, ...smtp.settings, WEBHOOKS: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' });
  for (const action of ['confirm', 'operator']) await server.run('user', action, EMAIL);
  await server.run('page', 'trust', 'fixture_2');
  await server.run('domain', 'add', (await copy.page()).username, 'copy.test');
  await addFactor(editor);

  const operator = await logIn(server, EMAIL);
  const url = `http://127.0.0.1:${receiver.address().port}/hook`;
  const webhook = await operator.must('POST', '/api/webhooks', { url, events: ['subscriber.added'] });
  await operator.must('POST', `/api/webhooks/${webhook.id}/test`);
  await operator.must('PUT', '/api/analytics/mail', { frequency: 'monthly' });
  await operator.must('POST', '/api/analytics/shares', { month: '2025-03' });
  await operator.must('POST', '/api/admin/hosts', Buffer.from('banned.example'));
  await operator.must('PATCH', '/api/admin/texts', { terms: '# Be kind' });
  await operator.must('PATCH', '/api/admin/brand', { name: 'Our Town' });
  await operator.must('POST', '/api/reports', { pageId: owner.user.pageId, reason: 'spam' });
  const [{ id: blockId }] = (await copy.page()).links.slice(-1);
  await copy.must('POST', '/api/ab-tests', { blockId, aspect: 'title', b: 'Other title' });
  await Promise.all([server.stop(), smtp.close(), receiver.close()]);
}

/** What stays of a removed member, a flood, and a page that was blocked and then deleted. */
async function leaveTraces(server, owner) {
  await owner.must('DELETE', `/api/page/members/${(await joinAs(owner, 'editor')).user.id}`);
  await server.withDatabase((db) => noteLeftOut(db, owner.user.pageId, 'views', Date.parse('2025-03-01T18:30Z')));
  const blocked = await signUp(server, { username: BLOCKED_NAME });
  await server.run('page', 'block', BLOCKED_NAME);
  await blocked.must('DELETE', '/api/account', { password: PASSWORD });
}

export async function writeFixture(folder) {
  const MONGODB_URL = newDatabaseUrl();
  // First, as its server fetches feeds and checks links, and must find none but its own.
  await addShop({ MONGODB_URL });
  const server = await Server.start({ MONGODB_URL });
  const { owner } = await richPage(server, { username: 'fixture', email: EMAIL });
  const team = await growTeam(owner);
  await addEveryKind(owner);
  await owner.must('POST', '/api/subscribe', { pageId: owner.user.pageId, blockId: 'list', email: 'fan@example.com' });
  await owner.must('POST', '/api/draft');
  await onDraft(owner).must('DELETE', '/api/blocks/shop');
  await owner.must('POST', '/api/draft/publish', { at: '2100-01-01', until: '2100-02-01' });
  await invite(owner, 'analyst', { email: 'invited@example.com' });
  await leaveTraces(server, owner);
  await connect(server, owner, team);
  for (const args of [['badge'], ['block'], ['block', '--remove']]) await server.run('user', ...args, EMAIL);
  expect(await server.withDatabase(emptyStoresIn)).toEqual([]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, 'expected.json'),
    `${JSON.stringify(await contentsOf(server, { hasShop: true }), undefined, 2)}\n`,
  );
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
