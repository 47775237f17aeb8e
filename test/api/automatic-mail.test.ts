import { expectMailing, join, linkIn, pathOf, startMailing } from '../support/audience';
import { PDF } from '../support/blocks';
import { useMailSite } from '../support/mail-site';
import { eventually } from '../support/wait';

const site = useMailSite(() => ({ MAILING_RATE: 200 }));
const { server } = site;

let count = 0;
const newFan = () => `fan${count++}@example.com`;
const mailsWith = (email, words) => site.smtp.mailTo(email).filter(({ text }) => text.includes(words));
async function listPage(form = {}) {
  const page = await site.newPage();
  await page.owner.must('POST', '/api/blocks', { id: 'list', kind: 'signup', title: 'Hear it first', ...form });
  return page;
}
async function ban(host) {
  const { owner, email } = await site.newPage();
  await server.run('user', 'operator', email);
  await owner.must('POST', '/api/admin/hosts', Buffer.from(host));
}
const signUp = ({ visitor, pageId }, email, blockId = 'list') =>
  site.smtp.mailAfter(email, () => visitor.must('POST', '/api/subscribe', { pageId, blockId, email }));

test('someone who has confirmed before gets the welcome of a form without a PDF', async () => {
  const page = await listPage();
  const { owner, visitor, pageId } = page;
  await owner.must('POST', '/api/blocks', { id: 'code', kind: 'signup', title: '10% off', welcome: 'Use FAN10' });
  const [known, fresh] = [newFan(), newFan()];
  await join(site, page, known);
  await join(site, page, fresh, { blockId: 'code' });
  await visitor.must('POST', '/api/subscribe', { pageId, blockId: 'code', email: known });
  await server.jobsDone();
  expect([fresh, known].map((email) => mailsWith(email, 'FAN10').length)).toEqual([1, 1]);
});

test.each(['form hidden', 'form deleted', 'page unpublished'])('whoever confirms gets the welcome: %s', async (how) => {
  const page = await listPage({ welcome: 'Use FAN10' });
  const { owner, visitor, pageId } = page;
  const fan = newFan();
  const mail = await signUp(page, fan);
  if (how === 'form hidden') await owner.must('PATCH', '/api/blocks/list', { isActive: false });
  else if (how === 'form deleted') await owner.must('DELETE', '/api/blocks/list');
  else await owner.must('PATCH', '/api/page', { isPublished: false });
  expect((await visitor.post(pathOf(linkIn(mail, 'confirm')))).status).toBe(200);
  await server.jobsDone();
  await owner.must('PATCH', '/api/page', { isPublished: true });
  await server.retryJobs({ pageId });
  await server.jobsDone();
  expect(mailsWith(fan, 'FAN10')).toHaveLength(1);
});

test('a file that subscribers await or have a link to is not listed as spare, but can be deleted', async () => {
  const page = await listPage();
  const { owner, visitor, pageId } = page;
  const status = async () => (await owner.must('GET', '/api/pictures')).items[0].status;
  const { id: fileId } = await owner.must('POST', '/api/files', PDF);
  await owner.must('PATCH', '/api/blocks/list', { fileId });
  const mail = await signUp(page, newFan());
  await owner.must('PATCH', '/api/blocks/list', { fileId: null });
  expect(await status()).toBe('promised');
  await site.change('pictures.files', { 'metadata.pageId': pageId }, { 'metadata.promisedUntil': new Date(0) });
  expect(await status()).toBe('inHistory');

  await visitor.post(pathOf(linkIn(mail, 'confirm')));
  await server.jobsDone();
  expect(await status()).toBe('promised');
  await owner.must('DELETE', `/api/pictures/${fileId}`);
  expect((await owner.must('GET', '/api/pictures')).items).toEqual([]);
});

test.each(['replaced', 'taken away'])('whoever confirms gets no link to a deleted file that was %s', async (how) => {
  const page = await listPage({ welcome: 'Hello there' });
  const { owner, visitor } = page;
  const right = Buffer.concat([PDF, Buffer.from('% corrected')]);
  const [{ id: wrongId }, { id: rightId }] = [
    await owner.must('POST', '/api/files', PDF),
    await owner.must('POST', '/api/files', right),
  ];
  await owner.must('PATCH', '/api/blocks/list', { fileId: wrongId });
  const fan = newFan();
  const mail = await signUp(page, fan);
  await owner.must('PATCH', '/api/blocks/list', { fileId: how === 'replaced' ? rightId : null });
  await owner.must('DELETE', `/api/pictures/${wrongId}`);

  const { body } = await visitor.post(pathOf(linkIn(mail, 'confirm')));
  await server.jobsDone();
  for (const text of [body, mailsWith(fan, 'Hello there')[0].text]) {
    const path = /\/list\/file\/[^\s"]+/.exec(text)?.[0];
    const length = path && (await visitor.get(path)).headers.get('content-length');
    expect(length).toBe(how === 'replaced' ? String(right.length) : undefined);
  }
});

test("a confirmation link whose sign-up is gone answers in the reader's language", async () => {
  const page = await listPage();
  const { owner, visitor } = page;
  const path = pathOf(linkIn(await signUp(page, newFan()), 'confirm'));
  const { items } = await owner.must('GET', '/api/subscribers?status=pending');
  await owner.must('DELETE', `/api/subscribers/${items[0].id}`);
  const { status, body } = await visitor.get(path, { 'accept-language': 'de' });
  expect([status, body]).toEqual([410, expect.stringMatching(/<html[^>]* lang="de"/)]);
});

test("a release mail's Unsubscribe link ends a fan's other waits, in the page's language", async () => {
  const page = await listPage();
  const { owner, visitor } = page;
  await owner.must('PATCH', '/api/page', { language: 'de' });
  const fan = newFan();
  for (const id of ['single', 'album']) {
    const services = [`https://nova.bandcamp.com/album/${id}`];
    await owner.must('POST', '/api/blocks', {
      id,
      kind: 'release',
      title: id,
      services,
      releaseAt: '2100-01-01T00:00Z',
    });
    await join(site, page, fan, { blockId: id });
  }
  await owner.must('PATCH', '/api/blocks/single', { releaseAt: '2020-01-01T00:00Z' });
  await server.runPeriodic('announce-releases');
  await eventually(async () =>
    expect((await owner.must('GET', '/api/mailings')).items).toMatchObject([{ status: 'sent' }]),
  );
  const leave = pathOf(linkIn(mailsWith(fan, 'album/single')[0], 'unsubscribe'));

  expect((await visitor.get(leave)).body).toMatch(/<html[^>]* lang="de"[^]*<button/);
  await visitor.post(leave);
  expect((await owner.must('GET', '/api/subscribers?status=waiting')).total).toBe(0);
  expect((await visitor.get(leave)).body).not.toContain('<button');
});

test('postponing a release stops its mail, and those who have not had it go on waiting', async () => {
  const page = await listPage();
  const { owner, pageId } = page;
  const [fan, later] = [newFan(), { releaseAt: '2100-01-01T00:00Z' }];
  const services = ['https://nova.bandcamp.com/album/early'];
  await owner.must('POST', '/api/blocks', { id: 'single', kind: 'release', title: 'N', services, ...later });
  await join(site, page, fan, { blockId: 'single' });
  site.smtp.replies.set(fan, '451 Try later');
  await owner.must('PATCH', '/api/blocks/single', { releaseAt: '2020-01-01T00:00Z' });
  await server.runPeriodic('announce-releases');
  const [{ id }] = (await owner.must('GET', '/api/mailings')).items;
  await expectMailing(owner, id, { status: 'sending' });

  await owner.must('PATCH', '/api/blocks/single', later);
  await eventually(async () => {
    await server.retryJobs({ name: 'mailing', pageId });
    await expectMailing(owner, id, { status: 'cancelled', stoppedBy: 'release', sent: 0 }, 0);
  });
  expect((await owner.must('GET', '/api/subscribers?status=waiting')).total).toBe(1);
});

test('"Stop emails from …?" in a reminder\'s confirmation mail stops them', async () => {
  const page = await listPage();
  const { owner, visitor } = page;
  await owner.must('POST', '/api/blocks', {
    id: 'single',
    kind: 'release',
    title: 'N',
    releaseAt: '2100-01-01T00:00Z',
  });
  const fan = newFan();
  await join(site, page, fan);
  const leave = pathOf(linkIn(await signUp(page, fan, 'single'), 'unsubscribe'));
  expect((await visitor.get(leave)).body).toContain('Stop emails from');
  expect((await visitor.post(leave)).body).toContain('not on this list any more');
  expect((await owner.must('GET', '/api/subscribers')).total).toBe(0);
});

test('a scheduled mailing does not carry a host that was banned meanwhile', async () => {
  const page = await listPage();
  const { owner, pageId } = page;
  const fan = newFan();
  await join(site, page, fan);
  const id = await startMailing(owner, { text: 'See https://bad-one.example/x' }, { at: '2100-01-01T09:00' });
  await ban('bad-one.example');
  await site.change('mailings', { _id: id }, { sendAt: new Date() });
  await server.retryJobs({ name: 'mailing', pageId });
  await expectMailing(owner, id, { status: 'cancelled', stoppedBy: 'operator' });
  expect(mailsWith(fan, 'bad-one.example').length).toBe(0);
});

test("a ban on a block's link stops a mailing that is under way", async () => {
  const page = await listPage();
  const { owner, pageId } = page;
  await owner.must('POST', '/api/blocks', { id: 'shop', kind: 'link', title: 'Shop', url: 'https://bad-two.example' });
  const fan = newFan();
  await join(site, page, fan);
  site.smtp.replies.set(fan, '451 Try later');
  const id = await startMailing(owner, { blockIds: ['shop'] });
  await expectMailing(owner, id, { status: 'sending' });
  await ban('bad-two.example');
  await server.retryJobs({ name: 'mailing', pageId });
  await expectMailing(owner, id, { status: 'cancelled', stoppedBy: 'operator' });
});

test('a ban covers the links of a tips block', async () => {
  const { owner, visitor, path, email } = await site.newPage();
  await owner.must('POST', '/api/blocks', { id: 'tips', kind: 'tips', title: 'Tips' });
  await owner.must('PUT', '/api/payments/tips', { links: ['https://cash.app/$nova', 'https://ko-fi.com/nova'] });
  await ban('cash.app\nvenmo.com');
  await eventually(async () => expect((await visitor.get(path)).body).not.toContain('cash.app'));
  expect((await visitor.get(path)).body).toContain('ko-fi.com/nova');
  expect((await owner.put('/api/payments/tips', { links: ['https://venmo.com/nova'] })).body.code).toBe('host_banned');
  await server.jobsDone();
  expect(['ko-fi.com', 'venmo.com'].map((host) => mailsWith(email, host).length)).toEqual([1, 0]);
});

test.each(['taken out', 'changed in an older draft'])('a welcome has the latest legal line: %s', async (how) => {
  const page = await listPage({ welcome: 'Hello there' });
  const { owner } = page;
  const { id } = await owner.must('POST', '/api/mailings', { subject: 'Later', text: 'x' });
  await expectMailing(owner, await startMailing(owner, { legalLine: '1 Home Road' }), { status: 'sent' });
  if (how === 'taken out') await expectMailing(owner, await startMailing(owner, { legalLine: '' }), { status: 'sent' });
  else {
    await owner.must('PATCH', `/api/mailings/${id}`, { legalLine: 'PO Box 7' });
    await owner.must('POST', `/api/mailings/${id}/send`);
    await expectMailing(owner, id, { status: 'sent' });
  }
  const fan = newFan();
  await join(site, page, fan);
  await server.jobsDone();
  const { text } = mailsWith(fan, 'Hello there')[0];
  expect(text).not.toContain('1 Home Road');
  expect(text.includes('PO Box 7')).toBe(how !== 'taken out');
});
