import { randomUUID } from 'node:crypto';
import { atHost } from '../support/at-host';
import { expectResults, FORM, FROM_INSTAGRAM } from '../support/audience';
import { useMailSite } from '../support/mail-site';
import { addMember, outcomeOf } from '../support/team';
import { eventually } from '../support/wait';

const site = useMailSite();
const { server } = site;

async function formPage() {
  const page = await site.newPage();
  const { owner, visitor, pageId } = page;
  await owner.must('POST', '/api/blocks', { id: 'ask', kind: 'form', title: 'Book me', questions: ['When?', ' '] });
  const fields = { pageId, blockId: 'ask', email: 'theo@example.com', text: 'Free on Friday?' };
  const write = (more = {}) => visitor.post('/api/messages', { ...fields, ...more });
  const inbox = async (query = '') => (await owner.must('GET', `/api/messages${query}`)).items;
  return { ...page, fields, write, inbox };
}

test('an enquiry is listed, mailed so that Reply answers it, and counted under its source, once', async () => {
  const { owner, email, write, inbox } = await formPage();
  const message = { name: 'Theo\r\nBcc: x@example.com', answer1: 'May', text: '<b>Hi</b>\nFree?', ...FROM_INSTAGRAM };
  const notice = await site.smtp.mailAfter(email, () => Promise.all([write(message), write(message)]));
  expect(notice).toMatchObject({ recipients: [email], replyTo: [{ address: 'theo@example.com' }] });
  expect(notice.text).toContain('When?\nMay\n\n<b>Hi</b>\nFree?');
  const listed = await inbox();
  expect(listed).toMatchObject([
    { text: message.text, answers: [{ question: 'When?', answer: 'May' }], source: 'Instagram', status: 'unread' },
  ]);
  await expectResults(owner, { enquiries: 1, referrers: [{ name: 'Instagram', enquiries: 1 }] });
  await expectResults(owner, { enquiries: 1 }, '?referrer=instagram&device=mobile');
  expect(await owner.stats('?referrer=TikTok')).not.toHaveProperty('results');
  expect(await owner.stats()).toMatchObject({ totalViews: 0, totalClicks: 0, uniqueVisitors: 0 });
  expect((await owner.get('/api/events/export')).body).not.toMatch(/theo|Free\?/i);
  const { url } = await owner.must('POST', '/api/analytics/shares', {});
  const shared = await owner.must('POST', '/api/analytics/shares/open', { token: url.replace(/.*[#=]/, '') });
  expect(shared.report).not.toHaveProperty('results');

  const stranger = (await site.newPage()).owner;
  expect(await outcomeOf(stranger.patch(`/api/messages/${listed[0].id}`, { status: 'read' }))).toBe(
    '404 message_not_found',
  );
  await stranger.delete(`/api/messages/${listed[0].id}`);
  await owner.must('PATCH', `/api/messages/${listed[0].id}`, { status: 'read' });
  expect(await owner.must('GET', '/api/messages/summary')).toEqual({ unread: 0, read: 1, spam: 0 });
  await owner.must('DELETE', `/api/messages/${listed[0].id}`);
  expect(await inbox()).toEqual([]);
});

test('a blocked owner gets no enquiry, but is still told of a block of the page', async () => {
  const [{ owner, email, write }, other] = [await formPage(), await site.newPage()];
  await addMember(owner, other.owner, 'owner');
  await site.smtp.mailAfter(other.email, () => server.run('user', 'block', other.email));
  const earlier = site.smtp.mailTo(other.email).length;
  await site.smtp.mailAfter(email, write);
  await site.smtp.mailAfter(email, () => server.run('page', 'block', owner.user.username));
  await server.jobsDone();
  expect(site.smtp.mailTo(other.email).slice(earlier)).toMatchObject([{ subject: expect.stringContaining('blocked') }]);
});

test('spam is dropped or filed away, without a notice or a count', async () => {
  const { owner, email, write, inbox } = await formPage();
  const mails = site.smtp.mailTo(email).length;
  expect((await write({ homepage: 'pills.example' })).status).toBe(201);
  await write({ email: 'seo@example.com', text: '[url=https://pills.example]pills[/url]' });
  await owner.must('PATCH', `/api/messages/${(await inbox('?status=spam'))[0].id}`, { status: 'spam' });
  await write({ email: 'seo+2@example.com', text: 'Hello again' });
  await server.jobsDone();
  expect([await inbox(), (await inbox('?status=spam')).length, site.smtp.mailTo(email).length]).toEqual([[], 2, mails]);
  expect(await owner.stats()).not.toHaveProperty('results');

  // A false alarm holds nothing against its sender.
  await write({ text: '[url=https://band.example]us[/url]' });
  await write({ text: 'Did you get that?' });
  expect(await inbox()).toMatchObject([{ text: 'Did you get that?' }]);
  expect(await outcomeOf(write({ text: 'x'.repeat(5001) }))).toBe('400 text_too_long');
  expect(await outcomeOf(write({ email: 'theo@' }))).toMatch(/^400/);
});

test("the form works without JavaScript, in the page's language, and on its own domain alone", async () => {
  const [{ owner, visitor, fields, write, inbox }, other] = [await formPage(), await formPage()];
  await owner.must('PATCH', '/api/page', { language: 'de' });
  const posted = await visitor.post(
    '/api/messages',
    String(new URLSearchParams({ ...fields, text: 'ü'.repeat(5000) })),
    FORM,
  );
  expect(posted).toMatchObject({ status: 201, body: expect.stringMatching(/lang="de".*Nachricht/) });
  await server.run('domain', 'add', owner.user.username, 'ask.test');
  const atDomain = atHost('ask.test', { port: server.settings.PORT });
  await eventually(async () => expect((await atDomain('/api/messages', fields)).status).toBe(201));
  expect((await atDomain('/api/messages', other.fields)).status).toBe(404);
  expect((await atDomain('/api/messages', undefined, { authorization: `Bearer ${owner.token}` })).status).toBe(404);
  await owner.must('PATCH', '/api/blocks/ask', { isActive: false });
  expect(await outcomeOf(write({ text: 'Late' }))).toBe('404 form_not_found');
  expect(await inbox()).toHaveLength(2);
});

test('a test that is judged by results counts those who wrote, not those who tapped', async () => {
  const { owner, visitor, pageId, link, write } = await formPage();
  const start = (blockId) => owner.post('/api/ab-tests', { blockId, aspect: 'title', b: 'Hire me', goal: 'results' });
  expect(await outcomeOf(start(link.id))).toBe('400 test_invalid');
  const { version } = (await start('ask')).body;
  for (const variant of ['a', 'b']) {
    const seen = { anonId: randomUUID(), variant };
    await visitor.track(pageId, { ...seen, pageVersion: version });
    await visitor.track(pageId, { ...seen, pageVersion: version, type: 'click', linkId: 'ask' });
    if (variant === 'b') for (const text of 'xy') await write({ ...seen, pageVersion: String(version), text });
  }
  await expectResults(owner, { enquiries: 2 }, '?visitor=new');
  const [{ sides }] = await owner.must('GET', '/api/ab-tests');
  expect(sides).toEqual({ a: { visitors: 1, clickers: 0 }, b: { visitors: 1, clickers: 1 } });
  expect((await owner.get('/api/analytics/recount')).body).toContain('"agrees":true');
});
