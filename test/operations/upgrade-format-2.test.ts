import { SignedLinks } from '@backend/audience/signed-links';
import { Subscribers } from '@backend/audience/subscribers/subscribers';
import { stamp } from '@backend/pages/stamp';
import { identityIn } from '@backend/platform/data-format';
import { connectDatabase } from '@backend/platform/database';
import { MongoEventLog } from '@backend/platform/event-log/mongo/mongo-event-log';
import { keyedHash, Secrets, sign } from '@backend/platform/secrets';
import { upgradeFromFormat2 } from '@backend/platform/upgrade-format-2';
import { newDatabaseUrl } from '../support/database';

let db, log;
beforeAll(async () => {
  db = await connectDatabase(newDatabaseUrl());
  log = await MongoEventLog.open(db, { onError: () => undefined });
});
afterAll(async () => {
  await log.close();
  await db.client.close();
});

/** Twice, as after a crash just before its end. */
async function upgrade() {
  for (const identity of [{ format: 2 }, { format: 3, hasFormat2Data: true }]) {
    await identityIn(db).replaceOne({ _id: 'installation' }, identity, { upsert: true });
    await upgradeFromFormat2({ db, log });
    expect(await identityIn(db).findOne()).toEqual({ _id: 'installation', format: 3 });
  }
}

test('the spellings of a subscriber become one, an opt-out holds, and links in earlier mail still work', async () => {
  const secrets = await Secrets.load(db);
  const formerId = (email) => keyedHash(secrets.subscriber, `id p ${email}`).slice(0, 22);
  const stored = [
    ['fan@bücher.example', 'subscribed'],
    ['left@bücher.example', 'unsubscribed'],
    ['left@xn--bcher-kva.example', 'subscribed'],
    ['new@bücher.example', 'pending'],
    ['zoë@example.com', 'subscribed'],
  ].map(([email, status]) => ({
    _id: formerId(email),
    pageId: 'p',
    email,
    status,
    consent: 'Yes',
    consentedAt: new Date(),
  }));
  await db.collection('subscribers').insertMany(stored);
  await upgrade();

  const subscribers = new Subscribers(
    db,
    undefined,
    undefined,
    secrets,
    new SignedLinks(secrets, undefined),
    undefined,
    undefined,
  );
  const behind = (action, email) => subscribers.behindLink(action, sign(secrets.subscriber + action, formerId(email)));
  const statuses = await Promise.all(
    stored.map(async ({ email }) => (await behind('unsubscribe', email)).subscriber.status),
  );
  expect(statuses).toEqual(['subscribed', 'unsubscribed', 'unsubscribed', 'pending', 'subscribed']);
  expect((await behind('confirm', 'new@bücher.example')).request.consent).toBe('Yes');

  await subscribers.add({ pageId: 'p', email: 'fan@xn--bcher-kva.example' });
  expect(await db.collection('subscribers').countDocuments()).toBe(4);
  expect(await db.collection('suppressions').find().toArray()).toEqual([
    { _id: formerId('left@xn--bcher-kva.example'), pageId: 'p' },
  ]);
});

test('an account is keyed by its mailbox, unless another account already is', async () => {
  const accounts = db.collection('accounts');
  await accounts.createIndex({ emailKey: 1 }, { unique: true });
  const emails = ['a@bücher.example', 'b@bücher.example', 'b@xn--bcher-kva.example'];
  await accounts.insertMany(emails.map((email, _id) => ({ _id, email, emailKey: email })));
  await upgrade();
  expect((await accounts.find().sort('_id').toArray()).map(({ emailKey }) => emailKey)).toEqual([
    'a@xn--bcher-kva.example',
    'b@bücher.example',
    'b@xn--bcher-kva.example',
  ]);
});

test('a report of format 2 gets what its sender saw, and one of an erased page goes', async () => {
  const day = (n) => new Date(Date.UTC(2025, 0, n));
  const bio = (text) => ({ type: 'ProfileUpdated', changes: { bio: text } });
  const history = [
    { type: 'PageCreated', ownerId: 'mira', username: 'mira', displayName: 'Mira', timeZone: 'UTC' },
    { type: 'PictureChanged', pictureId: 'portrait' },
    { type: 'DraftStarted' },
    { type: 'DraftEdited', event: bio('Prize') },
    { type: 'DraftPublished', goBackAt: null },
    bio('Kittens'),
  ];
  for (const [index, event] of history.entries())
    await log.append('page-p', stamp([event], { pageId: 'p', origin: 'app' }, day(index + 1).toISOString()), index);
  const reports = db.collection('abuseReports');
  await reports.insertMany([
    { _id: 'before the switch', pageId: 'p', version: 2, reportedAt: day(4), ofDraft: false },
    { _id: 'of the draft', pageId: 'p', version: 4, reportedAt: day(4), ofDraft: true },
    { _id: 'at the switch', pageId: 'p', version: 4, reportedAt: day(5), ofDraft: false },
    { _id: 'erased', pageId: 'gone', version: 1, reportedAt: day(1), ofDraft: false },
  ]);
  await upgrade();
  expect((await reports.find().toArray()).map(({ _id, view, uploadIds }) => [_id, view.bio, uploadIds])).toEqual([
    ['before the switch', '', ['portrait']],
    ['of the draft', 'Prize', ['portrait']],
    ['at the switch', 'Prize', ['portrait']],
  ]);
});
