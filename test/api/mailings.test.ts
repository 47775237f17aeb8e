import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import {
  expectMailing,
  expectResults,
  FORM,
  FROM_INSTAGRAM,
  importList,
  join,
  linkIn,
  pathOf,
  startMailing,
} from '../support/audience';
import { PDF } from '../support/blocks';
import { startDns } from '../support/dns';
import { useMailSite } from '../support/mail-site';
import { halves } from '../support/pictures';
import { addPage, outcomeOf } from '../support/team';
import { eventually, times } from '../support/wait';

let dns;
const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
const site = useMailSite(async () => {
  const DKIM_KEY_FILE = joinPath(mkdtempSync(joinPath(tmpdir(), 'dkim-')), 'key.pem');
  writeFileSync(DKIM_KEY_FILE, privateKey.export({ type: 'pkcs8', format: 'pem' }));
  dns = await startDns();
  return {
    DKIM_KEY_FILE,
    MAIL_FROM: 'links@mail.site.test',
    MAILING_DAILY_LIMIT: 4,
    MAILING_RATE: 200,
    ...dns.settings,
  };
});
const { server } = site;
afterAll(() => dns.stop());

let count = 0;
const newFan = () => `fan${count++}@example.com`;
const headerOf = (mail, name) => mail.headers.find(({ key }) => key === name)?.value;
const mailingsTo = (email, subject = 'New single') =>
  site.smtp.mailTo(email).filter((mail) => mail.subject === subject);

async function listPage(form = {}) {
  const page = await site.newPage({ displayName: 'Mira <b> "Sample"' });
  await page.owner.must('POST', '/api/blocks', { id: 'list', kind: 'signup', title: 'Hear it first', ...form });
  return page;
}

async function operator() {
  const { owner, email } = await site.newPage();
  await server.run('user', 'operator', email);
  return owner;
}

test("a mailing reaches confirmed subscribers once, in the page's name, and one click leaves", async () => {
  const page = await listPage();
  const { owner, visitor, pageId, link } = page;
  const [fan, gone, unconfirmed] = times(3, newFan);
  for (const email of [fan, gone]) await join(site, page, email);
  await visitor.must('POST', '/api/subscribe', { pageId, blockId: 'list', email: unconfirmed });
  const { id: pictureId } = await owner.must(
    'POST',
    '/api/pictures?use=thumbnail',
    await halves(60, 40).png().toBuffer(),
  );
  await owner.must('POST', '/api/blocks', { id: 'poster', kind: 'picture', pictureId, alt: 'Poster' });
  await owner.must('POST', '/api/blocks', {
    id: 'secret',
    kind: 'link',
    title: 'Secret',
    url: 'secret.example',
    isActive: false,
  });
  site.smtp.replies.set(gone, '550 5.1.1 No such user');

  const text = '**Out** <script> & [listen](https://band.example/x?a=1#t)';
  const fields = { text, blockIds: [link.id, 'poster', 'secret'], legalLine: 'Mira, 1 Road', allowsReplies: true };
  const id = await startMailing(owner, fields);
  expect((await owner.post(`/api/mailings/${id}/send`)).status).toBe(202);
  const { campaign } = await expectMailing(owner, id, { status: 'sent', sent: 1, failed: 1, waiting: 0 });
  await owner.post(`/api/mailings/${id}/send`);
  await server.jobsDone();
  expect([fan, unconfirmed].map((email) => mailingsTo(email).length)).toEqual([1, 0]);

  const [mail] = mailingsTo(fan);
  const tags = `utm_source=newsletter&utm_medium=email&utm_campaign=${campaign}`;
  expect(mail.from).toEqual({ name: 'Mira <b> "Sample" · 127.0.0.1', address: 'links@mail.site.test' });
  expect(mail.replyTo[0].address).toBe(page.email);
  expect(mail.text).toContain(`Out <script> & listen ( https://band.example/x?a=1&${tags}#t )`);
  expect(mail.text).toMatch(/Prints: https:\/\/prints\.example\?utm_source[^]*Mira, 1 Road/);
  expect(mail.html).toContain('<strong>Out</strong> &lt;script&gt;');
  expect(mail.html).not.toMatch(/<script|<b>|Secret/);
  expect(headerOf(mail, 'dkim-signature').replace(/\s/g, '')).toMatch(
    /d=mail\.site\.test;.*s=linkfold;.*list-unsubscribe-post/,
  );
  expect(headerOf(mail, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');

  await owner.must('DELETE', '/api/blocks/poster');
  const pictures = [...mail.html.matchAll(/<img src="([^"]+)"/g)].map(([, url]) => pathOf(url));
  expect([pictures.length, (await visitor.get(pictures[0])).status]).toEqual([1, 200]);
  await visitor.track(pageId, { pageUrl: /Visit .*: (\S+)/.exec(mail.text)[1] });
  expect((await owner.stats(`?campaign=${campaign}`)).totalViews).toBe(1);

  await visitor.post(pathOf(headerOf(mail, 'list-unsubscribe').slice(1, -1)), 'List-Unsubscribe=One-Click', FORM);
  await expectMailing(owner, await startMailing(owner), { status: 'sent', sent: 0, failed: 0 });
});

test("a draft is previewed, tested, scheduled and called off, and goes to one form's people", async () => {
  const page = await listPage();
  const { owner, visitor, pageId } = page;
  await owner.must('POST', '/api/blocks', { id: 'tour', kind: 'signup', title: 'Tour news' });
  const [early, both, late] = times(3, newFan);
  await join(site, page, early);
  await join(site, page, both);
  await visitor.must('POST', '/api/subscribe', { pageId, blockId: 'tour', email: both });
  await join(site, page, late, { blockId: 'tour' });
  expect(await owner.must('POST', '/api/mailings/preview', { formId: 'tour' })).toMatchObject({
    recipients: 2,
    dailyLimit: 4,
  });

  const id = await startMailing(owner, { formId: 'tour' }, { at: '2100-01-01T09:00' });
  await owner.must('POST', `/api/mailings/${id}/test`);
  expect(mailingsTo(page.email)).toHaveLength(1);
  expect(await outcomeOf(owner.patch(`/api/mailings/${id}`, { subject: 'x' }))).toBe('409 mailing_not_draft');
  expect(await outcomeOf(owner.delete(`/api/mailings/${id}`))).toBe('409 mailing_under_way');
  expect(await outcomeOf(owner.post(`/api/mailings/${id}/send`, { at: '2020-01-01T09:00' }))).toBe(
    '400 schedule_invalid',
  );
  expect(await owner.must('POST', `/api/mailings/${id}/cancel`)).toMatchObject({ status: 'draft', sendAt: null });
  expect(await outcomeOf(owner.patch(`/api/mailings/${id}`, { subject: ' ' }))).toBe('400 subject_required');

  const stranger = (await site.newPage()).owner;
  for (const action of ['send', 'test', 'cancel'])
    expect(await outcomeOf(stranger.post(`/api/mailings/${id}/${action}`))).toBe('404 mailing_not_found');
  await owner.must('POST', `/api/mailings/${id}/send`, { at: '2100-01-01T09:00' });
  await server.retryJobs({ name: 'mailing', pageId });
  await server.jobsDone();
  await expectMailing(owner, id, { status: 'scheduled' }, 0);
  await owner.must('POST', `/api/mailings/${id}/send`);
  await expectMailing(owner, id, { status: 'sent', sent: 2 });
  expect([early, both, late].map((email) => mailingsTo(email).length)).toEqual([0, 1, 1]);
});

test('a file comes with the confirmation, and is never public', async () => {
  const page = await listPage();
  const { owner, visitor, pageId, path } = page;
  const [known, fan] = times(2, newFan);
  await join(site, page, known);
  const { id: fileId } = await owner.must('POST', '/api/files', PDF);
  await owner.must('POST', '/api/blocks', {
    id: 'gift',
    kind: 'signup',
    title: 'Songbook',
    fileId,
    welcome: 'Hello **you**',
  });
  expect((await visitor.get(path)).body).not.toContain(fileId);
  for (const guess of [`${path}/files/gift.pdf`, `/pictures/${fileId}.pdf`, `/pictures/${fileId}.webp`])
    expect((await visitor.get(guess)).status).toBe(404);

  const { body } = await join(site, page, fan, { blockId: 'gift', ...FROM_INSTAGRAM });
  expect((await visitor.get(/\/list\/file\/[^"]+/.exec(body)[0])).bytes).toEqual(PDF);
  for (let asked = 0; asked < 2; asked++)
    await visitor.must('POST', '/api/subscribe', { pageId, blockId: 'gift', email: known });
  await server.jobsDone();
  for (const email of [fan, known]) {
    const welcomes = site.smtp.mailTo(email).filter(({ html }) => html?.includes('Hello <strong>you'));
    expect(welcomes).toHaveLength(1);
    expect((await visitor.get(pathOf(linkIn(welcomes[0], 'file')))).bytes).toEqual(PDF);
  }
  const link = pathOf(linkIn(site.smtp.mailTo(fan).at(-1), 'file'));
  const until = /~(\w+)/.exec(link)[1];
  expect((await visitor.get(link.replace(until, 'zzzzzzzzz'))).status).toBe(410);
  await expectResults(
    owner,
    { signups: 1, referrers: [{ name: 'Instagram' }], blocks: [{ name: 'Songbook' }] },
    '?linkId=gift',
  );
  expect((await owner.get('/api/events/export')).body).not.toContain(fan);

  await server.run('page', 'block', owner.user.username, '--reason', 'Spam');
  expect((await visitor.get(link)).status).toBe(410);
});

test('two forms before one confirmation give both files, and an imported address can confirm itself', async () => {
  const page = await listPage({ fileId: null });
  const { owner, visitor, pageId } = page;
  for (const id of ['chords', 'lyrics']) {
    const { id: fileId } = await owner.must('POST', '/api/files', Buffer.concat([PDF, Buffer.from(id)]));
    await owner.must('POST', '/api/blocks', { id, kind: 'signup', title: id, fileId });
  }
  const [fan, old] = times(2, newFan);
  await join(site, page, old);
  await site.change('subscribers', { email: old }, { confirmedAt: null });
  for (const email of [fan, old]) {
    for (const blockId of ['chords', 'lyrics'])
      await visitor.must('POST', '/api/subscribe', { pageId, blockId, email });
    await server.jobsDone();
    const withFiles = () => site.smtp.mailTo(email).filter(({ text }) => text.includes('/list/file/'));
    expect(withFiles()).toEqual([]);
    await visitor.post(pathOf(linkIn(site.smtp.mailTo(email).at(-1), 'confirm')));
    await server.jobsDone();
    const files = await Promise.all(withFiles().map((mail) => visitor.get(pathOf(linkIn(mail, 'file')))));
    expect(files.map(({ bytes }) => String(bytes).slice(-6)).sort()).toEqual(['chords', 'lyrics']);
  }
  const readers = async (formId) => (await owner.must('POST', '/api/mailings/preview', { formId })).recipients;
  expect(await Promise.all(['list', 'chords', 'lyrics'].map(readers))).toEqual([1, 2, 2]);
});

test('only an unknown address is unsubscribed, and a refusal of the site keeps its reader waiting', async () => {
  const { owner, pageId } = await listPage();
  await server.run('page', 'trust', owner.user.username);
  const replies = [
    '550 No such user here',
    '552 5.2.2 Mailbox full',
    '550 5.4.5 Daily limit',
    '550 relay not permitted',
  ];
  const fans = replies.map(newFan);
  await importList(owner, fans.join('\n'));
  for (const [index, fan] of fans.entries()) site.smtp.replies.set(fan, replies[index]);
  const id = await startMailing(owner);
  await expectMailing(owner, id, { status: 'sending', failed: 2, waiting: 2 });
  await server.jobsDone();
  site.smtp.replies.clear();
  await eventually(async () => {
    await server.retryJobs({ pageId });
    await expectMailing(owner, id, { status: 'sent', sent: 2, failed: 2 }, 0);
  });
  expect((await owner.must('GET', '/api/subscribers?status=unsubscribed')).items).toMatchObject([{ email: fans[0] }]);
});

test("a release's day is that of the page's time zone, in a mailing and on the page", async () => {
  const page = await listPage();
  const { owner, visitor, path } = page;
  await owner.must('PATCH', '/api/page', { timeZone: 'Europe/Berlin' });
  const release = { id: 'single', kind: 'release', title: 'Night', releaseAt: '2100-01-08T00:00+01:00' };
  await owner.must('POST', '/api/blocks', release);
  const fan = newFan();
  await join(site, page, fan);
  await expectMailing(owner, await startMailing(owner, { blockIds: ['single'] }), { status: 'sent', sent: 1 });
  expect(site.smtp.mailTo(fan).at(-1).text).toContain('January 8, 2100');
  expect((await visitor.get(path)).body).toMatch(/Jan 8, 2100, 12:00\sAM GMT\+1/);
});

test('a release counts down, keeps its services to itself, and mails those who asked, once', async () => {
  const page = await listPage();
  const { owner, visitor, path } = page;
  await owner.must('POST', '/api/blocks', {
    id: 'single',
    kind: 'release',
    title: 'Night',
    releaseAt: '2100-03-01T01:00+01:00',
  });
  const [asked, subscriber] = times(2, newFan);
  await join(site, page, asked, { blockId: 'single' });
  await join(site, page, subscriber);
  await expectMailing(owner, await startMailing(owner), { status: 'sent', sent: 1 });
  const leaver = newFan();
  for (const blockId of ['single', 'list']) await join(site, page, leaver, { blockId });
  await visitor.post(pathOf(linkIn(site.smtp.mailTo(leaver).at(-1), 'unsubscribe')));
  await owner.must('PATCH', '/api/blocks/single', { releaseAt: '2020-01-01T00:00Z' });
  for (let round = 0; round < 2; round++) await server.runPeriodic('announce-releases');
  await server.jobsDone();
  expect(mailingsTo(page.email, 'Night is out, but has no link')).toHaveLength(1);

  const release = (artist, releaseAt) =>
    owner.must('PATCH', '/api/blocks/single', { services: [`https://${artist}.bandcamp.com/album/night`], releaseAt });
  await release('old', '2100-03-01T00:00Z');
  expect((await visitor.get(path)).body).toMatch(/^(?!.*bandcamp).*data-countdown.*Tell me when it is out/s);
  await release('nova', new Date(Date.now() + 1500).toISOString());
  await eventually(async () => expect((await visitor.get(path)).body).toMatch(/^(?!.*Tell me when).*nova\.bandcamp/s));
  for (let round = 0; round < 2; round++) {
    await server.runPeriodic('announce-releases');
    await eventually(async () =>
      expect((await owner.must('GET', '/api/mailings')).items).toMatchObject([
        { isForRelease: true, status: 'sent', sent: 1 },
        {},
      ]),
    );
  }
  expect([asked, subscriber].map((email) => mailingsTo(email, 'Night is out').length)).toEqual([1, 0]);
  expect(mailingsTo(asked, 'Night is out')[0].text).toContain('https://nova.bandcamp.com/album/night');
  expect((await owner.must('GET', '/api/subscribers?status=all')).items).toMatchObject([
    { email: leaver },
    { email: subscriber },
  ]);
  await visitor.post(pathOf(linkIn(mailingsTo(asked, 'Night is out')[0], 'unsubscribe')));
  expect((await importList(owner, asked)).body).toMatchObject({ asked: 0, left: 1 });
});

test("a stranger's import has to be confirmed, within a daily limit that her pages share", async () => {
  const { owner, visitor, pageId } = await listPage();
  const fans = times(5, newFan);
  expect(await outcomeOf(importList(owner, fans.join('\n')))).toBe('409 daily_limit');
  expect((await importList(owner, fans.slice(0, 3).join('\n'), false)).body).toMatchObject({ added: 0, asked: 3 });
  await importList(owner, fans.slice(0, 3).join('\n'));
  await server.jobsDone();
  expect(fans.map((email) => site.smtp.mailTo(email).length)).toEqual([1, 1, 1, 0, 0]);
  const other = await addPage(owner, { copyFrom: pageId });
  await other.publish();
  expect(await outcomeOf(importList(other, fans.slice(3).join('\n')))).toBe('409 daily_limit');

  for (const email of fans.slice(0, 2)) await visitor.post(pathOf(linkIn(site.smtp.mailTo(email)[0], 'confirm')));
  const id = await startMailing(owner);
  await expectMailing(owner, id, { status: 'sending', sent: 1, waiting: 1, resumesAt: expect.any(String) });
  await server.withDatabase((db) => db.collection('mailCounts').deleteMany());
  await eventually(async () => {
    await server.retryJobs({ name: 'mailing', pageId });
    await expectMailing(owner, id, { status: 'sent', sent: 2 }, 0);
  });
  await server.run('page', 'trust', owner.user.username);
  expect((await importList(owner, fans.slice(0, 3).join('\n'))).body).toMatchObject({ added: 1, known: 2 });
  expect((await owner.must('GET', '/api/subscribers')).total).toBe(3);
});

test('a trusted page imports at once, and those who left stay out, even once their record is gone', async () => {
  const page = await listPage();
  const { owner, visitor, pageId } = page;
  await (await operator()).must('POST', `/api/admin/pages/${pageId}/actions`, { action: 'trust' });
  const [left, leftThere, fresh] = times(3, newFan);
  await join(site, page, left);
  const [{ id, unsubscribeUrl }] = (await owner.must('GET', '/api/subscribers')).items;
  await visitor.post(pathOf(unsubscribeUrl));
  await owner.must('DELETE', `/api/subscribers/${id}`);

  const csv = `Email;Status\n${left};subscribed\n${leftThere};unsubscribed\n${fresh};subscribed\n${fresh.toUpperCase()};\nnobody;`;
  expect((await importList(owner, csv)).body).toEqual({
    added: 1,
    asked: 0,
    known: 1,
    left: 2,
    invalid: 1,
    invalidLines: [6],
  });
  expect((await importList(owner, [leftThere, fresh].join())).body).toMatchObject({ added: 0, known: 1, left: 1 });
  expect((await owner.must('GET', '/api/subscribers?status=all')).items).toMatchObject([
    { email: fresh, consent: 'Old form', source: 'Import' },
  ]);
  await expectMailing(owner, await startMailing(owner), { status: 'sent', sent: 1 });
  expect((await importList(owner, `email,status\n${fresh},unsubscribed`)).body).toMatchObject({ known: 0, left: 1 });
  expect((await owner.must('GET', '/api/subscribers')).total).toBe(0);
});

test('an import takes in a fan who has yet to confirm, and one who then confirms during a mailing still gets it', async () => {
  const { owner, visitor, pageId } = await listPage();
  await (await operator()).must('POST', `/api/admin/pages/${pageId}/actions`, { action: 'trust' });
  const fan = newFan();
  await visitor.must('POST', '/api/subscribe', { pageId, blockId: 'list', email: fan });
  const twice = `email,status\n${fan},subscribed\n${fan},unsubscribed`;
  expect((await importList(owner, twice)).body).toMatchObject({ added: 0 });
  expect((await importList(owner, fan)).body).toMatchObject({ added: 1, known: 0 });

  const id = await startMailing(owner, {}, { at: '2100-01-01T09:00' });
  const sendAt = new Date();
  await visitor.post(pathOf(linkIn(site.smtp.mailTo(fan)[0], 'confirm')));
  expect((await owner.must('GET', '/api/subscribers')).items).toMatchObject([
    { blockId: 'list', confirmedAt: expect.any(String) },
  ]);
  await site.change('subscribers', { pageId }, { consentedAt: new Date(sendAt.getTime() + 1) });
  // As if it had begun before she confirmed, and not reached her yet.
  const letter = {
    subject: 'New single',
    text: 'Out now',
    html: 'Out now',
    language: 'en',
    fromName: 'Mira',
    placeholder: '@@',
  };
  await site.change('mailings', { _id: id }, { status: 'sending', sendAt, letter });
  await server.retryJobs({ name: 'mailing', pageId });
  await expectMailing(owner, id, { status: 'sent', sent: 1 });
});

test.each(['owner', 'operator', 'page'])('what has not left is stopped by the %s', async (by) => {
  const page = await listPage();
  const { owner, pageId } = page;
  const fan = newFan();
  await join(site, page, fan);
  site.smtp.replies.set(fan, '451 Try later');
  const id = await startMailing(owner);
  await eventually(() =>
    server.withDatabase(async (db) =>
      expect(await db.collection('jobs').countDocuments({ pageId, failures: 1 })).toBe(1),
    ),
  );
  if (by === 'owner') await owner.must('POST', `/api/mailings/${id}/cancel`);
  if (by === 'operator') await (await operator()).must('POST', `/api/admin/mailings/${id}/stop`);
  if (by === 'page') await server.run('page', 'block', owner.user.username, '--reason', 'Spam');
  await server.retryJobs({ name: 'mailing', pageId });
  await expectMailing(owner, id, { status: 'cancelled', sent: 0, stoppedBy: by === 'owner' ? null : by });
  site.smtp.replies.delete(fan);
  await server.retryJobs({ pageId });
  await server.jobsDone();
  expect(mailingsTo(fan)).toEqual([]);
});

test('the check of mail says which record is missing or wrong', async () => {
  const admin = await operator();
  const check = async () => (await admin.must('POST', '/api/admin/mail-check')).map(({ isFine }) => isFine);
  expect(await check()).toEqual([false, false, false]);
  const key = publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
  const texts = {
    'mail.site.test': 'v=spf1 mx -all',
    'linkfold._domainkey.mail.site.test': `v=DKIM1; p=${key}`,
    '_dmarc.site.test': 'v=DMARC1; p=reject',
  };
  await dns.set(texts);
  expect(await check()).toEqual([true, true, true]);
  await dns.set({ 'mail.site.test': 'v=spf1 +all', 'linkfold._domainkey.mail.site.test': 'v=DKIM1; p=AAAA' });
  expect(await check()).toEqual([false, false, true]);
});

test('a draft can still be found behind a hundred later mailings', async () => {
  const { owner } = await site.newPage();
  const { id } = await owner.must('POST', '/api/mailings', { subject: 'Forgotten', text: 'x' });
  await server.withDatabase(async (db) => {
    const draft = await db.collection('mailings').findOne({ _id: id });
    const later = (n) => ({ ...draft, _id: `${id}${n}`, status: 'sent', createdAt: new Date(Date.now() + 1 + n) });
    await db.collection('mailings').insertMany(times(100, later));
  });

  expect(await owner.must('GET', '/api/mailings')).toMatchObject({
    items: times(100, () => ({ status: 'sent' })),
    total: 101,
  });
  expect(await owner.must('GET', '/api/mailings?offset=100')).toMatchObject({ items: [{ id }], total: 101 });
});
