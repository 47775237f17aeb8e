import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { Client, newAccount, PASSWORD, signUp } from '../support/client';
import { IS_FULL } from '../support/full';
import { startSmtp, tokenIn } from '../support/smtp';
import { useServer, useSharedServer } from '../support/use-server';
import { times } from '../support/wait';

const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

async function pageWithForm(owner, fields = {}) {
  const { pageId, username } = owner.user;
  await owner.must('POST', '/api/blocks', { id: 'list', kind: 'signup', title: 'News', ...fields });
  await owner.publish();
  const visitor = new Client(owner.server);
  return {
    owner,
    visitor,
    pageId,
    path: `/u/${username}`,
    subscribe: (email, more = {}, headers = {}) =>
      visitor.post('/api/subscribe', { pageId, blockId: 'list', email, ...more }, headers),
    listed: async (query = '') => (await owner.must('GET', `/api/subscribers${query}`)).items,
  };
}

const pathOf = (url) => new URL(url).pathname;

describe('without mail', () => {
  const server = useSharedServer();
  const newPage = async (fields = {}) => pageWithForm(await signUp(server), fields);

  test('a sign-up is recorded once, with its consent, time and source, and never in the log', async () => {
    const { owner, subscribe, listed } = await newPage({ consent: 'Send me tour news.' });
    const first = await subscribe(' Fan@Example.com ', { name: 'Zoë', referrer: 'https://l.instagram.com/' });
    expect((await subscribe('fan@example.com', { name: 'Impostor' })).body).toEqual(first.body);
    await subscribe('other@example.com', { pageUrl: 'https://bio.example/?utm_source=qr' });
    await owner.must('PATCH', '/api/blocks/list', { consent: 'Anything goes.' });

    const [, fan] = await listed();
    expect(fan).toMatchObject({
      email: 'Fan@Example.com',
      name: 'Zoë',
      consent: 'Send me tour news.',
      status: 'subscribed',
      confirmedAt: null,
    });
    expect(Date.now() - Date.parse(fan.consentedAt)).toBeLessThan(30_000);
    expect((await owner.must('GET', '/api/subscribers/summary')).sources).toEqual([
      { name: 'Instagram', count: 1 },
      { name: 'QR code', count: 1 },
    ]);
    expect(await owner.must('GET', '/api/events/export')).not.toMatch(/fan@/i);
    expect((await subscribe('late@example.com', { consent: 'Send me tour news.' })).body.code).toBe('form_changed');
  });

  test("a posted form gets a page back, in the page's language", async () => {
    const { owner, visitor, pageId, path } = await newPage();
    await owner.must('PATCH', '/api/page', { language: 'es' });
    const post = (email) =>
      visitor.post('/api/subscribe', String(new URLSearchParams({ pageId, blockId: 'list', email })), FORM);
    const words = noticeWords('es');
    expect(await post('fan@example')).toMatchObject({ status: 400, body: expect.stringContaining(words.badEmail) });
    expect((await post('fan+1@example.com')).body).toMatch(new RegExp(`lang="es".*${words.signedUp}.*href="${path}"`));
    expect((await owner.post('/api/links', 'title=x', FORM)).status).toBe(415);
  });

  test('junk is not kept', async () => {
    const { subscribe, listed } = await newPage();
    expect((await subscribe('robot@example.com', { homepage: 'https://pills.example' })).status).toBe(200);
    expect((await subscribe('robot@example.com', { name: 'Win at www.pills.example' })).status).toBe(400);
    expect((await subscribe('a@example.com,b@example.com')).status).toBe(400);
    expect(await listed('?status=all')).toEqual([]);
  });

  test('the creator searches, exports and deletes, and nobody else', async () => {
    const [{ owner, subscribe, listed }, other] = [await newPage(), await newPage()];
    await subscribe('a.b+c@example.com', { name: '=SUM(A1), "Ä"' });
    await subscribe('axb@example.com');
    for (const search of ['A.B+', 'ä"', '(a1'])
      expect(await listed(`?search=${encodeURIComponent(search)}`)).toMatchObject([{ email: 'a.b+c@example.com' }]);

    const [{ id }] = await listed();
    await other.owner.must('DELETE', `/api/subscribers/${id}`);
    expect([(await listed()).length, await other.listed()]).toEqual([2, []]);
    await owner.must('DELETE', `/api/subscribers/${id}`);
    const csv = (await owner.get('/api/subscribers/export')).bytes;
    expect(parse(csv, { bom: true, columns: true })).toMatchObject([
      { email: 'a.b+c@example.com', name: `'=SUM(A1), "Ä"`, source: 'Direct' },
    ]);
    expect(Buffer.from(unzipSync((await owner.get('/api/account/export')).bytes)['subscribers.csv'])).toEqual(csv);

    await owner.must('DELETE', '/api/account', { password: PASSWORD });
    expect(
      await server.withDatabase((db) => db.collection('subscribers').countDocuments({ pageId: owner.user.pageId })),
    ).toBe(0);
  });

  test('opening the unsubscribe link only asks, and one click from a mail program is enough', async () => {
    const { owner, visitor, subscribe, listed } = await newPage();
    await subscribe('fan@example.com');
    const link = pathOf((await listed())[0].unsubscribeUrl);
    expect((await visitor.get(link)).body).toContain('Stop emails from Mira Sample?');
    await owner.must('PATCH', '/api/page', { isPublished: false });
    await owner.must('PATCH', '/api/page', { displayName: 'Secret Project' });
    const { body } = await visitor.get(link);
    expect(body).toMatch(/<button[^>]*>Unsubscribe/);
    expect(body).not.toMatch(new RegExp(`Secret|${owner.user.username}`));
    for (const damaged of [await visitor.get(link.slice(0, -3)), await visitor.post(`${link}x`)])
      expect([damaged.status, damaged.body]).toEqual([404, expect.stringContaining('you are not unsubscribed')]);
    await visitor.post(link.replace('unsubscribe', 'confirm'));
    expect(await listed()).toHaveLength(1);

    const oneClick = new FormData();
    oneClick.set('List-Unsubscribe', 'One-Click');
    expect((await fetch(server.url + link, { method: 'POST', body: oneClick })).status).toBe(200);
    expect([await listed(), (await listed('?status=unsubscribed')).length]).toEqual([[], 1]);
    expect(await owner.must('GET', '/api/subscribers/export')).not.toContain('fan@');

    // With no mail to confirm it by, nobody can take back that opt-out.
    await owner.publish();
    expect((await subscribe('fan@example.com')).body.message).toContain('unless you have left it before');
    expect(await listed()).toEqual([]);
  });

  test('every spelling of a mailbox is one subscriber, and a typo is named', async () => {
    const { subscribe, listed } = await newPage();
    for (const email of ['fan@bücher.example', 'fan@xn--bcher-kva.example', 'FAN@BÜCHER.example'])
      await subscribe(email);
    expect(await listed('?search=bücher')).toMatchObject([{ email: 'fan@bücher.example' }]);
    expect(await listed()).toHaveLength(1);
    expect(await subscribe('fan.@example.com')).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('a dot just before the @') },
    });
  });

  const COUNT = IS_FULL ? 100_000 : 5000;

  test(`${COUNT} subscribers are listed, searched and counted from an index, and all exported`, async () => {
    // One address has these digits whole, and ten more start with them.
    const search = `fan${COUNT / 10 - 1}`;
    const { owner, pageId, subscribe } = await newPage();
    await server.withDatabase(async (db) => {
      const email = { $concat: ['fan', { $toString: '$n' }, '@example.com'] };
      const fields = {
        _id: { $concat: [pageId, email] },
        pageId,
        email,
        searchKey: email,
        name: '',
        status: 'subscribed',
        source: 'Direct',
        blockId: 'news',
        consent: 'Yes',
        consentedAt: { $toDate: { $toLong: '$n' } },
      };
      await db
        .aggregate([
          { $documents: [{ n: { $range: [0, COUNT] } }] },
          { $unwind: '$n' },
          { $replaceWith: fields },
          { $merge: 'subscribers' },
        ])
        .toArray();
      for (const filter of [{ status: 'subscribed' }, { status: 'subscribed', searchKey: { $regex: search } }]) {
        const { executionStats } = await db
          .collection('subscribers')
          .find({ pageId, ...filter }, { sort: { consentedAt: -1 }, limit: 50 })
          .explain('executionStats');
        expect(executionStats.totalDocsExamined).toBeLessThanOrEqual(50);
      }
    });
    expect((await subscribe('one-more@example.com')).status).toBe(200);
    expect(await owner.must('GET', '/api/subscribers?offset=1&limit=1')).toMatchObject({
      total: COUNT + 1,
      items: [{ email: `fan${COUNT - 1}@example.com` }],
    });
    expect((await owner.must('GET', `/api/subscribers?search=${search}`)).total).toBe(11);
    expect((await owner.must('GET', '/api/subscribers/summary')).counts.subscribed).toBe(COUNT + 1);
    expect((await owner.must('GET', '/api/subscribers/export')).trimEnd().split('\r\n')).toHaveLength(COUNT + 2);
  });
});

describe('with mail', () => {
  let smtp;
  const server = useServer(async () => ({
    ...(smtp = await startSmtp()).settings,
    RATE_LIMITS: 'on',
    TRUST_PROXY: '1',
  }));
  afterAll(() => smtp.close());

  async function newPage() {
    const account = newAccount();
    const owner = new Client(server);
    await owner.must('POST', '/api/auth/register', account);
    return pageWithForm(await owner.signIn('/api/auth/confirm', { token: tokenIn(smtp.lastLinkTo(account.email)) }));
  }

  test('an address counts only once its link is used, and that link cannot undo leaving', async () => {
    const { visitor, subscribe, listed } = await newPage();
    const { email } = newAccount();
    const asked = await subscribe(email, { name: 'Buy my pills' });
    const [{ subject, text, headers }] = smtp.mailTo(email);
    expect(subject).toMatch(/^Confirm your sign-up for @user_\w+$/);
    expect(text).not.toContain('pills');
    const link = pathOf(smtp.lastLinkTo(email));
    expect((await visitor.get(link)).body).toContain('I agree to get emails from Mira Sample');
    expect(await listed()).toEqual([]);

    await visitor.post(link, '', FORM);
    expect(await listed()).toMatchObject([{ email, confirmedAt: expect.any(String) }]);
    expect([(await subscribe(email)).body, smtp.mailTo(email).length]).toEqual([asked.body, 1]);

    await visitor.post(pathOf(headers.find(({ key }) => key === 'list-unsubscribe').value.slice(1, -1)));
    expect([(await visitor.post(link)).status, await listed()]).toEqual([410, []]);
  });

  test('leaving holds until a new sign-up is confirmed, which gets a mail and a link of its own', async () => {
    const { owner, visitor, subscribe, listed } = await newPage();
    const { email } = newAccount();
    await subscribe(email, { name: 'Zoë' });
    const firstLink = pathOf(smtp.lastLinkTo(email));
    await visitor.post(firstLink);
    await visitor.post(pathOf((await listed())[0].unsubscribeUrl));
    const left = await listed('?status=all');

    await owner.must('PATCH', '/api/blocks/list', { consent: 'New wording.' });
    await subscribe(email, { name: 'Zoë Again' });
    await subscribe(email, { name: 'Zoë Again' });
    expect(smtp.mailTo(email)).toHaveLength(2);
    expect((await visitor.post(firstLink)).status).toBe(410);
    expect(await listed('?status=all')).toEqual(left);

    const secondLink = pathOf(smtp.lastLinkTo(email));
    expect((await visitor.get(secondLink)).body).toContain('New wording.');
    await visitor.post(secondLink);
    expect(await listed('?status=all')).toMatchObject([
      { id: left[0].id, status: 'subscribed', name: 'Zoë Again', consent: 'New wording.' },
    ]);
  });

  test('an address that its mail server refuses is shown for correcting, and not kept', async () => {
    const { subscribe, listed } = await newPage();
    const { email } = newAccount();
    smtp.replies.set(email, '550 5.1.1 No such user');
    expect(await subscribe(email)).toMatchObject({
      status: 400,
      body: { code: 'mail_refused', message: expect.stringContaining(email) },
    });
    expect(await listed('?status=all')).toEqual([]);
  });

  test('an inbox gets one mail a day from a page, and five from all, however its address is spelled', async () => {
    const pages = [await newPage(), await newPage()];
    await Promise.all(times(6, () => pages[0].subscribe('victim@gmail.com')));
    expect(smtp.mailTo('victim@gmail.com')).toHaveLength(1);
    const spellings = ['vic.tim@gmail.com', 'victim@googlemail.com', ...times(5, (n) => `victim+${n}@gmail.com`)];
    const answers = await Promise.all(spellings.map((email, n) => pages[n % 2].subscribe(email)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 429, 429, 429]);
    expect(spellings.flatMap(smtp.mailTo)).toHaveLength(4);
  });

  test("an inbox's limit does not tell whether its address is on the list", async () => {
    const { owner, visitor, subscribe } = await newPage();
    const { id: blockId } = await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'Tour news' });
    const [known, unknown] = [newAccount().email, newAccount().email];
    await subscribe(known);
    await visitor.post(pathOf(smtp.lastLinkTo(known)));
    await server.withDatabase((db) => db.collection('signupMails').deleteMany());
    for (const email of [known, unknown]) {
      const tagged = (tag) => email.replace('@', `+${tag}@`);
      const statuses = [];
      for (const each of [...times(3, tagged), email]) statuses.push((await subscribe(each)).status);
      for (const each of [email, tagged(3)]) statuses.push((await subscribe(each, { blockId })).status);
      expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    }
    expect(smtp.mailTo(unknown)).toHaveLength(1);
  });

  test('a sign-up that is sent three times at once gets one mail', async () => {
    const { subscribe } = await newPage();
    const { email } = newAccount();
    const answers = await Promise.all(times(3, () => subscribe(email)));
    expect([answers.map(({ status }) => status), smtp.mailTo(email).length]).toEqual([[200, 200, 200], 1]);
  });
});
