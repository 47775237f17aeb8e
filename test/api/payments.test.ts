import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expectResults, FORM, FROM_INSTAGRAM, linkIn, pathOf } from '../support/audience';
import { PDF } from '../support/blocks';
import { Client, logIn } from '../support/client';
import { useMailSite } from '../support/mail-site';
import { startStripe, STRIPE_KEY } from '../support/stripe.cjs';
import { addMember, addPage, keyOf, outcomeOf } from '../support/team';
import { eventually } from '../support/wait';

let stripe;
const site = useMailSite(async () => {
  stripe = await startStripe();
  return { STRIPE_API_URL: stripe.url, WEBHOOKS: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' };
});
const { server } = site;
afterAll(() => stripe.close());

const COMPLETED = 'checkout.session.completed';
const IBAN = 'DE89370400440532013000';

async function shop(product = {}, key = STRIPE_KEY) {
  const page = await site.newPage();
  const { owner, visitor, pageId } = page;
  const { id: fileId } = await owner.must('POST', '/api/files', PDF);
  await owner.must('POST', '/api/blocks', {
    id: 'book',
    kind: 'product',
    title: 'Songbook',
    price: 1250,
    currency: 'EUR',
    fileId,
    ...product,
  });
  await owner.must('PUT', '/api/payments/stripe', { key });
  const checkOut = (fields = {}) => visitor.post('/api/checkout', { pageId, blockId: 'book', ...fields });
  return {
    ...{ ...page, fileId, checkOut, buyer: `buyer-${pageId}@example.com` },
    begin: async (fields = {}) => stripe.sessionAt((await checkOut(fields)).body.redirect),
    orders: async () => (await owner.must('GET', '/api/orders')).items,
    download: (session) => visitor.get(`${pathOf(session.form.success_url)}/file`),
    async poll() {
      await site.change('orders', { pageId }, { checkAt: new Date(0) });
      await server.runPeriodic('check-orders');
      await server.jobsDone();
    },
  };
}

test('only Stripe makes an order paid, once, however its events are repeated or reordered', async () => {
  const { owner, visitor, pageId, path, email, buyer, begin, orders, download } = await shop();
  const news = [];
  const receiver = createServer(async (request, response) => (news.push(await json(request)), response.end()));
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const events = ['order.paid', 'order.refunded'];
  await owner.must('POST', '/api/webhooks', { url: `http://127.0.0.1:${receiver.address().port}/`, events });
  expect((await visitor.get(path)).body).toContain('Buy for €12.50');

  const session = await begin({ amount: '0.50', price: 1, ...FROM_INSTAGRAM });
  expect(session).toMatchObject({ amount_total: 1250, currency: 'eur' });
  expect(await stripe.notify(pageId, COMPLETED, session)).toBe(204);
  expect((await visitor.get(pathOf(session.form.success_url))).body).toContain('has not arrived yet');
  expect([(await download(session)).status, await orders()]).toEqual([404, []]);

  stripe.pay(session, buyer);
  expect(await stripe.notify(pageId, COMPLETED, session, 'whsec_forged')).toBe(400);
  expect(await orders()).toEqual([]);
  await Promise.all(
    [COMPLETED, COMPLETED, 'checkout.session.async_payment_failed'].map((type) => stripe.notify(pageId, type, session)),
  );
  await server.jobsDone();
  expect((await download(session)).bytes).toEqual(PDF);
  expect(site.smtp.mailTo(buyer).map((mail) => linkIn(mail, 'order'))).toEqual([session.form.success_url]);
  expect(site.smtp.mailTo(email).at(-1).subject).toBe('Sold: Songbook, for €12.50');

  for (const [amount, status] of [
    [250, 200],
    [1250, 404],
  ]) {
    stripe.refund(session, amount);
    for (const type of ['charge.refunded', COMPLETED, 'charge.refunded']) await stripe.notify(pageId, type, session);
    await expectResults(owner, { sales: 1, referrers: [{ name: 'Instagram', revenue: { EUR: 1250 - amount } }] });
    expect((await download(session)).status).toBe(status);
    await server.jobsDone();
  }
  expect((await owner.get('/api/orders/export')).body).toContain(
    `refunded,Songbook,12.50,12.50,EUR,${buyer},'=Theo,,Instagram,false`,
  );
  expect((await owner.get('/api/events/export')).body).not.toMatch(/buyer-|Theo|rk_live/);
  expect(news.map(({ type, data }) => [type, data.email, data.url])).toEqual(
    ['paid', 'refunded', 'refunded'].map((type) => [`order.${type}`, buyer, undefined]),
  );
  receiver.close();
});

test('a buyer gets the file with no tab and no webhook, after the block is deleted, the key replaced and the page unpublished', async () => {
  const { owner, fileId, buyer, begin, poll, orders, download } = await shop({}, 'rk_live_nohooks0123');
  expect(await owner.must('GET', '/api/payments/stripe')).toMatchObject({ isConnected: true, hasWebhook: false });
  const [session, abandoned] = [await begin(), await begin()];
  await owner.must('DELETE', '/api/blocks/book');
  await owner.must('PUT', '/api/payments/stripe', { key: STRIPE_KEY });
  await owner.must('PATCH', '/api/page', { isPublished: false });
  expect(await outcomeOf(owner.delete(`/api/pictures/${fileId}`))).toBe('409 file_sold');

  stripe.pay(session, buyer);
  stripe.isDown = true;
  await poll();
  stripe.isDown = false;
  expect(await orders()).toEqual([]);
  await poll();
  expect([site.smtp.mailTo(buyer).length, (await download(session)).bytes]).toEqual([1, PDF]);
  expect(abandoned.status).toBe('expired');

  await owner.must('DELETE', '/api/payments/stripe');
  stripe.refund(session, 1250);
  await poll();
  await poll();
  const stored = await server.withDatabase((db) => db.collection('orders').find({ fileId }).toArray());
  expect(stored.map(({ status, sealedKey }) => [status, sealedKey])).toEqual([['refunded', undefined]]);
});

test('erasing the statistics also erases how buyers came, so a refund does not write it back', async () => {
  const { owner, pageId, buyer, begin, orders } = await shop();
  const session = await begin(FROM_INSTAGRAM);
  stripe.pay(session, buyer);
  await stripe.notify(pageId, COMPLETED, session);
  await expectResults(owner, { sales: 1 });
  await owner.must('DELETE', '/api/analytics', { username: owner.user.username });

  stripe.refund(session, 1250);
  await stripe.notify(pageId, 'charge.refunded', session);
  await server.jobsDone();
  expect(await orders()).toMatchObject([{ status: 'refunded' }]);
  expect((await owner.get('/api/events/export')).body).not.toContain('ResultRecorded');
});

test('a revoked key strands no buyer, and the owners are told once', async () => {
  const { owner, pageId, email, buyer, begin, poll, download } = await shop({}, 'rk_live_first_key_7777');
  const sessions = [await begin(), await begin()].map((session) => stripe.pay(session, buyer));
  stripe.revoked.add('rk_live_first_key_7777');
  await stripe.notify(pageId, COMPLETED, sessions[0]);
  await poll();
  const statuses = () => Promise.all(sessions.map(async (session) => (await download(session)).status));
  expect(await statuses()).toEqual([200, 404]);
  expect(site.smtp.mailTo(email).filter(({ subject }) => subject.startsWith('Stripe has refused'))).toHaveLength(1);
  await owner.must('PUT', '/api/payments/stripe', { key: 'rk_live_second_key_7777' });
  await poll();
  expect(await statuses()).toEqual([200, 200]);
});

test.each([
  ['refunded', 'charge.refunded'],
  ['failed', 'checkout.session.async_payment_failed'],
])('with a revoked key, the webhook alone makes an order %s', async (status, type) => {
  const key = `rk_live_revoked_then_${status}`;
  const { pageId, buyer, begin, orders } = await shop({}, key);
  const session = stripe.pay(await begin(), buyer, status === 'failed' ? 'processing' : 'succeeded');
  await stripe.notify(pageId, COMPLETED, session);
  stripe.revoked.add(key);
  if (status === 'failed') stripe.pay(session, buyer, 'requires_payment_method');
  else stripe.refund(session, 1250);
  await stripe.notify(pageId, type, session);
  expect(await orders()).toMatchObject([{ status }]);
});

test.each([
  ['block', '--reason', 'Fraud'],
  ['delete', '--yes'],
])('nobody can pay after page %s', async (action, ...flags) => {
  const { owner, pageId, begin, poll } = await shop();
  const session = await begin(FROM_INSTAGRAM);
  expect(session.form.cancel_url).toMatch(/\?utm_source=Instagram$/);
  expect(await server.run('page', action, owner.user.username, ...flags)).toMatchObject({ code: 0 });
  await poll();
  const hasWebhook = [...stripe.endpoints.values()].some(({ url }) => url.endsWith(pageId));
  expect([session.status, hasWebhook]).toEqual(['expired', action === 'block']);
});

test('a slow payment gives nothing until it has arrived, and one that fails says so', async () => {
  const { visitor, pageId, path, buyer, begin, orders } = await shop({
    delivers: 'link',
    link: 'https://drive.example/secret',
  });
  const seen = async (session) => (await visitor.get(pathOf(session.form.success_url))).body;
  const sessions = [await begin(), await begin()].map((session) => stripe.pay(session, buyer, 'processing'));
  expect(await seen(sessions[0])).toContain('can take a few days');
  expect((await seen(sessions[1])) + (await visitor.get(path)).body).not.toContain('drive.example');
  stripe.pay(sessions[0], buyer);
  stripe.pay(sessions[1], buyer, 'requires_payment_method');
  stripe.isDown = true;
  expect(await stripe.notify(pageId, 'checkout.session.async_payment_succeeded', sessions[0])).toBe(503);
  stripe.isDown = false;
  expect([await seen(sessions[0]), await seen(sessions[1])]).toEqual([
    expect.stringContaining('drive.example/secret'),
    expect.stringContaining('did not go through'),
  ]);
  expect((await orders()).map(({ status }) => status)).toEqual(['failed', 'paid']);
});

test("a buyer's own price is checked, in yen too, and works without JavaScript", async () => {
  const goods = { price: 500, currency: 'JPY', isPriceOpen: true, delivers: 'goods', shipsTo: ['jp'] };
  const { owner, visitor, pageId, buyer, checkOut, begin, poll, orders } = await shop(goods);
  for (const amount of ['499', '500.5', '1,500', '-600', '1e3'])
    expect(await outcomeOf(checkOut({ amount }))).toBe('400 amount_invalid');
  expect((await begin()).amount_total).toBe(500);
  const { headers } = await visitor.post(
    '/api/checkout',
    String(new URLSearchParams({ pageId, blockId: 'book', amount: '８００' })),
    FORM,
  );
  const session = stripe.pay(stripe.sessionAt(headers.get('refresh')), buyer);
  expect(session.form['shipping_address_collection[allowed_countries][0]']).toBe('JP');
  await poll();
  expect(await orders()).toMatchObject([{ address: 'Theo\n1 Road\n100 Tokyo\nJP' }]);
  await expectResults(owner, { revenue: { JPY: 800 } });
  expect((await owner.get('/api/analytics/export?table=resultsByBlock')).body).toContain('"Songbook",1,800');

  stripe.refusal = 'Your account cannot currently make live charges.';
  expect(await outcomeOf(checkOut())).toBe('409 not_for_sale');
  expect((await owner.must('GET', '/api/payments/stripe')).problem).toBe(stripe.refusal);
  stripe.refusal = undefined;
});

test('a test payment is in no report, and neither mails a stranger nor gives them the file', async () => {
  const { owner, buyer, begin, poll, orders, download } = await shop({}, 'rk_test_0123456789');
  const session = stripe.pay(await begin(), buyer);
  await poll();
  expect((await download(session)).status).toBe(404);
  expect((await owner.get(`${pathOf(session.form.success_url)}/file`)).bytes).toEqual(PDF);
  expect([await orders(), site.smtp.mailTo(buyer)]).toMatchObject([[{ status: 'paid', isTest: true }], []]);
  expect(await owner.stats()).not.toHaveProperty('results');

  const laptop = await logIn(server, owner.user.email);
  const byCookie = Object.assign(new Client(server), { cookies: new Map(laptop.cookies) });
  const fileStatus = async () => (await byCookie.get(`${pathOf(session.form.success_url)}/file`)).status;
  expect(await fileStatus()).toBe(200);
  await laptop.must('POST', '/api/auth/logout');
  expect(await fileStatus()).toBe(404);
});

test('where money goes is changed only by an owner who has just signed in, and every owner is told', async () => {
  const { owner, visitor, pageId, path, email } = await site.newPage();
  const [second, third] = [await site.newPage(), await site.newPage()];
  const [partner, editor] = [
    await addMember(owner, second.owner, 'owner'),
    await addMember(owner, third.owner, 'editor'),
  ];
  await editor.must('POST', '/api/blocks', { kind: 'tips', title: 'Tip jar' });
  await editor.must('POST', '/api/blocks', { kind: 'product', title: 'Lesson', price: 900, delivers: 'goods' });
  expect((await visitor.get(path)).body).not.toMatch(/Tip jar|Lesson/);
  const { version } = await owner.page();

  const tips = { name: 'Mira', iban: 'de89 3704 0044 0532 0130 00', upiId: 'mira@bank', links: ['ko-fi.com/mira'] };
  const changes = (client) =>
    Promise.all(
      [client.put('/api/payments/tips', tips), client.put('/api/payments/stripe', { key: STRIPE_KEY })].map(outcomeOf),
    );
  await site.change('sessions', { accountId: partner.user.id }, { startedAt: new Date(0) });
  expect(await changes(partner)).toEqual(Array(2).fill('403 reauthentication_required'));
  expect(await changes(editor)).toEqual(Array(2).fill('403 role_forbids'));
  expect(await changes(await keyOf(owner, 'write'))).toEqual(Array(2).fill('403 sign_in_required'));
  stripe.revoked.add('rk_live_revoked0123');
  for (const key of ['sk_live_0123456789', 'rk_live_revoked0123'])
    expect((await owner.put('/api/payments/stripe', { key })).body).toMatchObject({
      code: 'stripe_key_invalid',
      message: expect.not.stringContaining(key),
    });

  expect(await changes(owner)).toEqual(['200', '200']);
  await server.jobsDone();
  const notices = (address) => site.smtp.mailTo(address).filter(({ subject }) => subject.startsWith('Payments to'));
  expect([email, second.email, third.email].map((address) => notices(address).length)).toEqual([2, 2, 0]);
  await eventually(async () =>
    expect((await visitor.get(path)).body).toMatch(new RegExp(`Ko-fi.*${IBAN}.*upi://pay.*Lesson`)),
  );
  expect([
    (await visitor.get(`${path}/tips/sepa.svg`)).status,
    (await visitor.get(`${path}/tips/pix.svg`)).status,
  ]).toEqual([200, 404]);
  expect(
    JSON.stringify(await server.withDatabase((db) => db.collection('stripeAccounts').findOne({ _id: pageId }))),
  ).not.toMatch(/rk_live|whsec_/);

  const { payments } = await owner.page();
  await editor.must('POST', '/api/history/restore', { version });
  await editor.must(
    'POST',
    '/api/import?apply=true&profile=replace',
    Buffer.from(JSON.stringify({ ...(await owner.page()), payments: { tips: { iban: 'NO9386011117947' } } })),
  );
  expect((await owner.page()).payments).toEqual(payments);
  expect((await (await addPage(owner, { copyFrom: pageId })).page()).payments).toMatchObject({
    stripeKey: null,
    tips: { iban: '' },
  });
  await partner.must('DELETE', `/api/page/members/${owner.user.id}`);
  expect((await partner.must('GET', '/api/payments/stripe')).isInherited).toBe(true);
  await server.jobsDone();
  expect(site.smtp.mailTo(second.email).at(-1).text).toMatch(
    new RegExp(`no longer an owner[^]*${IBAN}[^]*Stripe …abcd`),
  );
});
