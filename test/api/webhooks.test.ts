import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { onDraft } from '../support/blocks';
import { Client, logIn, PASSWORD } from '../support/client';
import { useEmbedded } from '../support/embedded';
import { useMailSite } from '../support/mail-site';
import { freePort, Server } from '../support/server';
import { dump } from '../support/site';
import { addMember, outcomeOf } from '../support/team';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const site = useMailSite(async () => ({ WEBHOOKS: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' }));
const { server, newPage } = site;
const second = useServer(async () => ({ ...server.settings, PORT: await freePort() }));

const { newFolder } = useEmbedded();

const receivers = [];
afterAll(() => receivers.forEach((each) => each.close().closeAllConnections()));

/** `answer` gives a status, or nothing to leave the request waiting. */
async function startReceiver(host = '127.0.0.1') {
  const receiver = { url: '', got: [], headers: {}, answer: () => 204 };
  const http = createServer(async (request, response) => {
    const body = await text(request);
    receiver.got.push({ headers: request.headers, body, ...JSON.parse(body) });
    const status = receiver.answer();
    if (status) response.writeHead(status, receiver.headers).end();
  });
  receivers.push(http);
  await once(http.listen(0, host), 'listening');
  return Object.assign(receiver, { url: `http://${host}:${(http.address() as { port: number }).port}/hook` });
}

async function hooked(events = ['page.changed']) {
  const [page, receiver] = [await newPage(), await startReceiver()];
  const webhook = await page.owner.must('POST', '/api/webhooks', { url: receiver.url, events });
  const deliveries = () => page.owner.must('GET', `/api/webhooks/${webhook.id}/deliveries`);
  const expectLatest = (fields) => eventually(async () => expect((await deliveries())[0]).toMatchObject(fields));
  return { ...page, receiver, webhook, deliveries, expectLatest };
}

const makeDue = ({ id }) => server.retryJobs({ group: `webhook:${id}` });

test('changes, publishing and new subscribers arrive signed, once each from two processes, and a replay adds none', async () => {
  const { owner, pageId, visitor, receiver, webhook, deliveries } = await hooked([
    'page.changed',
    'page.published',
    'subscriber.added',
  ]);
  const { id: blockId } = await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'News' });
  await owner.must('POST', '/api/draft');
  await onDraft(owner).must('PATCH', '/api/page', { bio: 'Not live' });
  await owner.must('PATCH', '/api/page', { isPublished: false });
  await owner.publish();
  for (const email of ['fan@example.com', 'unconfirmed@example.com'])
    await visitor.must('POST', '/api/subscribe', { pageId, blockId, email });
  await visitor.post(new URL(site.smtp.lastLinkTo('fan@example.com')).pathname);
  await eventually(async () =>
    expect((await deliveries()).map(({ state }) => state)).toEqual(times(5, () => 'delivered')),
  );

  expect(await server.run('replay')).toMatchObject({ code: 0 });
  await owner.must('PATCH', '/api/page', { bio: 'Last' });
  await eventually(() => expect(receiver.got.at(-1).data.change).toBe('ProfileUpdated'));
  expect(await owner.must('POST', `/api/webhooks/${webhook.id}/test`)).toMatchObject({ state: 'delivered' });
  expect(receiver.got.map(({ type, data }) => `${type} ${data.change ?? data.email ?? data.pageId}`).sort()).toEqual([
    'page.changed BlockAdded',
    'page.changed PagePublished',
    'page.changed PageUnpublished',
    'page.changed ProfileUpdated',
    'page.published PagePublished',
    'subscriber.added fan@example.com',
    `test ${pageId}`,
  ]);
  for (const { body, headers } of receiver.got)
    expect(new Webhook(webhook.secret).verify(body, headers)).toEqual(JSON.parse(body));

  await owner.must('DELETE', `/api/subscribers/${(await owner.must('GET', '/api/subscribers')).items[0].id}`);
  const stored = await dump(server);
  expect(['fan@example.com', webhook.secret].filter((secret) => stored.includes(secret))).toEqual([]);
});

const mailsTo = (email) => site.smtp.mailTo(email).filter(({ subject }) => subject.includes('webhook'));
const listed = (member) => member.must('GET', '/api/webhooks');

test('a failure is retried under the same id, when the receiver asks, and its owners are told once if it lasts', async () => {
  const { owner, email, receiver, webhook, deliveries, expectLatest } = await hooked();
  Object.assign(receiver, { answer: () => 503, headers: { 'retry-after': '3600' } });
  await owner.addLink();
  await expectLatest({ attempts: 1, state: 'pending', result: 'That site answered with status 503' });
  await owner.addLink();
  await eventually(async () => {
    const waits = (await deliveries()).map(({ nextAttemptAt }) => Date.parse(nextAttemptAt) - Date.now());
    expect(waits.map((ms) => Math.ceil(ms / 600_000))).toEqual([6, 6]);
  });
  expect(receiver.got).toHaveLength(1);

  receiver.headers = {};
  await site.change('webhooks', { _id: webhook.id }, { notBefore: new Date(0) });
  await site.change('webhookDeliveries', { webhookId: webhook.id }, { attempts: 10 });
  await site.change('jobs', { group: `webhook:${webhook.id}` }, { failures: 10, dueAt: new Date(0) });
  await eventually(async () =>
    expect(await deliveries()).toMatchObject(times(2, () => ({ attempts: 11, state: 'failed', nextAttemptAt: null }))),
  );
  expect(new Set(receiver.got.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
  await eventually(() => expect(mailsTo(email)).toMatchObject([{ text: expect.stringContaining('status 503') }]));
  expect(await listed(owner)).toMatchObject([{ state: 'failing' }]);

  receiver.answer = () => 204;
  await owner.must('POST', `/api/webhooks/${webhook.id}/test`);
  expect([(await listed(owner))[0].state, mailsTo(email).length]).toEqual(['active', 1]);
});

test('410 switches a webhook off and tells its owners, and a test that arrives switches it on again', async () => {
  const { owner, email, receiver, webhook, deliveries } = await hooked();
  receiver.answer = () => 410;
  await Promise.all([owner.addLink(), owner.addLink()]);
  await eventually(() => expect(mailsTo(email)).toMatchObject([{ subject: expect.stringContaining('switched off') }]));
  expect(await listed(owner)).toMatchObject([{ state: 'disabled' }]);

  const { version } = await owner.must('PATCH', '/api/page', { bio: 'Unheard' });
  const stored = () => server.withDatabase((db) => db.collection('webhooks').findOne({ _id: webhook.id }));
  await eventually(async () => expect((await stored()).version).toBe(version));
  expect((await deliveries()).filter(({ state }) => state !== 'failed')).toEqual([]);

  receiver.answer = () => 204;
  await owner.must('POST', `/api/webhooks/${webhook.id}/test`);
  await owner.must('PATCH', '/api/page', { bio: 'Heard' });
  await eventually(() => expect(receiver.got.at(-1).data.version).toBe(version + 1));
  expect(receiver.got.filter(({ data }) => data.version === version)).toEqual([]);
});

test('a private address is refused, when it is added and after a redirect', async () => {
  const [{ owner, receiver, webhook }, inner, moved] = [
    await hooked(),
    await startReceiver('127.0.0.2'),
    await startReceiver(),
  ];
  for (const url of [inner.url, inner.url.replace('127.0.0.2', '0x7f000002')])
    expect(await outcomeOf(owner.post('/api/webhooks', { url, events: ['page.changed'] }))).toBe('400 url_refused');
  const testVia = async ({ url }) => {
    Object.assign(receiver, { answer: () => 307, headers: { location: url } });
    return (await owner.must('POST', `/api/webhooks/${webhook.id}/test`)).state;
  };
  expect([await testVia(inner), await testVia(moved), inner.got.length, moved.got.length]).toEqual([
    'failed',
    'delivered',
    0,
    1,
  ]);
});

test('a page has five at most, which no other page reaches', async () => {
  const [{ owner, receiver, webhook }, other] = [await hooked(), await newPage()];
  const outcomes = await Promise.all(
    times(5, () => outcomeOf(owner.post('/api/webhooks', { url: receiver.url, events: ['page.published'] }))),
  );
  expect(outcomes.sort()).toEqual([...times(4, () => '201'), '409 too_many_webhooks']);
  expect(await outcomeOf(other.owner.get(`/api/webhooks/${webhook.id}/deliveries`))).toBe('404 webhook_not_found');
});

test('the mail about an inherited webhook says when it sends personal data', async () => {
  const [{ owner }, other] = [await hooked(['message.received', 'order.paid']), await newPage()];
  const heir = await addMember(owner, other.owner, 'owner');
  await heir.must('DELETE', `/api/page/members/${owner.user.id}`);
  await eventually(() =>
    expect(mailsTo(other.email)).toMatchObject([{ text: expect.stringContaining('personal data') }]),
  );
});

test.each([
  ['hands the page over', (maker, heir) => maker.must('POST', '/api/page/handover', { userId: heir.user.id })],
  ['is removed', (maker, heir) => heir.must('DELETE', `/api/page/members/${maker.user.id}`)],
  ['deletes their account', (maker) => maker.must('DELETE', '/api/account', { password: PASSWORD })],
])('a webhook and its pending deliveries stay when its maker %s, and the owners are told', async (_way, leave) => {
  const [{ owner, receiver, webhook, expectLatest }, other] = [await hooked(), await newPage()];
  const heir = await addMember(owner, other.owner, 'owner');
  receiver.answer = () => 500;
  await owner.addLink();
  await expectLatest({ state: 'pending', result: expect.any(String) });
  expect(await listed(heir)).toMatchObject([{ isInherited: false }]);

  await leave(owner, heir);
  expect(await listed(heir)).toMatchObject([{ id: webhook.id, isInherited: true }]);
  receiver.answer = () => 204;
  await makeDue(webhook);
  await eventually(async () => {
    expect(await heir.must('GET', `/api/webhooks/${webhook.id}/deliveries`)).toMatchObject([{ state: 'delivered' }]);
    expect(mailsTo(other.email)).toMatchObject([{ text: expect.stringContaining('no longer an owner') }]);
  });
});

test('a slow receiver delays nobody else, and kill -9 loses no delivery and doubles no report mail', async () => {
  const [slow, quick] = [await hooked(), await hooked()];
  slow.receiver.answer = () => undefined;
  for (const title of 'ABC') await slow.owner.addLink({ title });
  await eventually(() => expect(slow.receiver.got).not.toEqual([]));
  await quick.owner.addLink();
  await quick.expectLatest({ state: 'delivered' });
  expect((await slow.deliveries()).filter(({ attempts }) => attempts > 0)).toEqual([]);

  const { owner, email, pageId, link } = quick;
  await addTraffic(server, pageId, [
    trafficEvent(Date.now() - 7 * 86_400_000),
    trafficEvent(Date.now() - 7 * 86_400_000, { type: 'LinkClicked', linkId: link.id }),
  ]);
  await server.caughtUp();
  await owner.must('PUT', '/api/analytics/mail', { frequency: 'weekly' });
  await owner.addLink({ title: 'Just before' });
  await Promise.all([server, second].map((each) => each.stop('SIGKILL')));
  slow.receiver.answer = () => 204;
  await Promise.all([
    makeDue(slow.webhook),
    makeDue(quick.webhook),
    site.change('reportMails', { pageId }, { dueAt: new Date(0) }),
  ]);
  await Promise.all([server, second].map((each) => each.start()));

  await eventually(async () =>
    expect((await slow.deliveries()).map(({ state }) => state)).toEqual(times(3, () => 'delivered')),
  );
  await eventually(() => expect(quick.receiver.got.at(-1).data.summary).toContain('Just before'));
  const reports = () => site.smtp.mailTo(email).filter(({ subject }) => subject.includes('weekly report'));
  await eventually(() => expect(reports()).not.toEqual([]));
  await second.runPeriodic('find-report-mails');
  await server.jobsDone();
  expect(reports()).toMatchObject([{ text: expect.stringMatching(/Total Views: 1 .*- Prints: 1 click/s) }]);

  const unsubscribe = new URL(
    reports()[0]
      .headers.find(({ key }) => key === 'list-unsubscribe')
      .value.slice(1, -1),
  ).pathname;
  const frequency = async () => (await owner.must('GET', '/api/analytics/mail')).frequency;
  const reader = new Client(server);
  expect([
    (await reader.get(unsubscribe)).status,
    (await reader.post(`${unsubscribe}x`)).status,
    await frequency(),
  ]).toEqual([200, 404, 'weekly']);
  await reader.post(unsubscribe, 'List-Unsubscribe=One-Click', { 'content-type': 'application/x-www-form-urlencoded' });
  expect(await frequency()).toBe('off');
});

test('a monthly report compares with the month before, as its link does', async () => {
  const { owner, pageId, email } = await newPage({ timeZone: 'UTC' });
  await addTraffic(
    server,
    pageId,
    times(100, (n) => trafficEvent(Date.now() - (100 - n) * 86_400_000)),
  );
  await server.caughtUp();
  const { from, totalViews, previous } = await owner.stats('?range=lastMonth');
  await owner.must('PUT', '/api/analytics/mail', { frequency: 'monthly' });
  await site.change('reportMails', { pageId }, { dueAt: new Date(0) });
  const { text } = await site.smtp.mailAfter(email, () => server.runPeriodic('find-report-mails'));
  expect(text).toContain(`Total Views: ${totalViews} (before: ${previous.totalViews})`);
  expect(text).toContain(`?month=${from.slice(0, 7)}`);
});

test("a report mail follows a change of the page's time zone", async () => {
  const { owner } = await newPage({ timeZone: 'UTC' });
  const nextAt = async () => (await owner.must('GET', '/api/analytics/mail')).nextAt;
  await owner.must('PUT', '/api/analytics/mail', { frequency: 'monthly' });
  const inUtc = await nextAt();
  await owner.must('PATCH', '/api/page', { timeZone: 'Pacific/Honolulu' });
  await eventually(async () => expect(await nextAt()).toBe(inUtc.replace('T08', 'T18')));
});

test('what format 2 left pending goes out after an upgrade, and never after a restore', async () => {
  const { owner, pageId, receiver, webhook, deliveries } = await hooked(['page.changed', 'subscriber.added']);
  await owner.must('PUT', '/api/analytics/mail', { frequency: 'weekly' });
  await second.stop();
  server.settings.WEBHOOKS = 'off';
  await server.restart();
  await owner.addLink({ title: 'Not in the outbox yet' });
  await server.stop();

  const at = new Date();
  await server.withDatabase(async (db) => {
    const delivery = {
      _id: 'msg_1',
      pageId,
      webhookId: webhook.id,
      type: 'page.changed',
      timestamp: at.toISOString(),
      data: { change: 'Earlier' },
    };
    await db
      .collection('webhookDeliveries')
      .insertOne({ ...delivery, state: 'pending', attempts: 2, createdAt: at, dueAt: at });
    const fan = {
      _id: 'fan',
      pageId,
      email: 'fan@example.com',
      status: 'subscribed',
      consentedAt: at,
      confirmedAt: null,
    };
    await db.collection('subscribers').insertOne({ ...fan, isNews: true });
    await db.collection('read.checkpoints').deleteOne({ _id: 'reactors' });
    await db.collection('reportMails').updateOne({ pageId }, { $set: { dueAt: at } });
  });
  const file = join(newFolder(), 'backup');
  expect(await server.run('backup', file)).toMatchObject({ code: 0 });
  await site.change('installation', {}, { format: 2 });
  server.settings.WEBHOOKS = 'on';
  await Promise.all([server.start(), second.start()]);

  const got = () => receiver.got.map(({ data }) => data.change ?? data.email).sort();
  await eventually(() => expect(got()).toEqual(['BlockAdded', 'Earlier', 'fan@example.com']));
  await eventually(async () =>
    expect(await deliveries()).toContainEqual(
      expect.objectContaining({ id: 'msg_1', attempts: 3, state: 'delivered' }),
    ),
  );

  const restored = await Server.start({ ...site.smtp.settings, WEBHOOKS: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' });
  try {
    expect(await restored.run('restore', file)).toMatchObject({ code: 0 });
    await restored.caughtUp();
    await (await logIn(restored, owner.user.email)).must('PATCH', '/api/page', { bio: 'Restored' });
    await eventually(() => expect(got()).toContain('ProfileUpdated'));
    for (const each of [server, restored]) await each.runPeriodic('find-report-mails').then(() => each.jobsDone());
    expect(got()).toHaveLength(4);
    expect(site.smtp.mailTo(owner.user.email).filter(({ subject }) => subject.includes('weekly'))).toHaveLength(1);
  } finally {
    await restored.dispose();
  }
});

test('the console names a receiver that has moved by its host alone', async () => {
  const { owner, email, receiver, expectLatest } = await hooked();
  await server.run('user', 'operator', email);
  Object.assign(receiver, { answer: () => 301, headers: { location: 'https://moved.example/s3cret' } });
  await owner.addLink();
  await expectLatest({ result: expect.stringContaining('s3cret') });
  await server.jobsDone();
  const listing = JSON.stringify(await owner.must('GET', '/api/admin/jobs'));
  expect([listing.includes('moved.example'), listing.includes('s3cret')]).toEqual([true, false]);
});
