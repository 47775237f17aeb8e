import { strFromU8, unzipSync } from 'fflate';
import { loadTranslations } from '@backend/platform/http/language';
import { replyTo } from '@domain/assistant/chat';
import { assistantWith } from '@domain/assistant/settings';
import { EXAMPLE_QUESTIONS, SUGGESTED_QUESTIONS } from '@domain/assistant/suggested-questions';
import { wordSummary } from '@domain/history/describe-change';
import { msg as accountMsg } from '@domain/messages/account.generated';
import { msg as assistantMsg } from '@domain/messages/assistant.generated';
import { msg as historyMsg } from '@domain/messages/history.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { catalogueLanguages, word } from '@domain/messages/message';
import { msg as reportMsg } from '@domain/messages/report.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { msg as siteMsg } from '@domain/messages/site.generated';
import { Client, newAccount, PASSWORD } from '../support/client';
import { useMailSite } from '../support/mail-site';
import { codeIn, newPhone, startSms } from '../support/sms';
import { tokenIn } from '../support/smtp';
import { eventually } from '../support/wait';

const GERMAN = { 'accept-language': 'xx, de-AT;q=0.9, en;q=0.5' };

let sms;
const site = useMailSite(async () => (sms = await startSms()).settings);
const { server } = site;
beforeAll(loadTranslations);
afterAll(() => sms.close());

function inGerman(message) {
  expect(word(message, 'de')).not.toBe(word(message, 'en'));
  return word(message, 'de');
}

async function germanMail(address, subject) {
  const expected = inGerman(subject);
  await eventually(() => expect(site.smtp.mailTo(address).map((mail) => mail.subject)).toContain(expected));
  const mail = site.smtp.mailTo(address).find((each) => each.subject === expected);
  expect(mail.headers.find(({ key }) => key === 'content-language').value).toBe('de');
  return mail;
}

/** Its requests name no language, so German can only come from the account. */
async function germanOwner() {
  const page = await site.newPage();
  await page.owner.must('PUT', '/api/account/language', { language: 'de' });
  return page;
}

test('an account takes the language of its sign-up, by address, by phone or by invitation', async () => {
  const [visitor, account, phone] = [new Client(server), newAccount(), newPhone()];
  expect((await visitor.post('/api/auth/register', account, GERMAN)).body.user.language).toBe('de');
  await germanMail(account.email, mailMsg.confirmSubject({ site: 'Linkfold' }));

  const byPhone = { ...newAccount(), email: undefined, phone };
  const text = await sms.textAfter(phone, () => visitor.post('/api/auth/register', byPhone, GERMAN));
  const code = codeIn(text);
  expect(text.text).toContain(inGerman(mailMsg.codeToSignUp({ site: 'Linkfold', code })));
  expect((await visitor.post('/api/auth/register', { ...byPhone, code }, GERMAN)).body.user.language).toBe('de');

  const { owner } = await site.newPage();
  expect(owner.user.language).toBe('en');
  const { url } = await owner.must('POST', '/api/page/invitations', { role: 'editor' });
  const joining = { token: tokenIn(url), email: newAccount().email, password: PASSWORD };
  expect((await visitor.post('/api/auth/join', joining, GERMAN)).body.user.language).toBe('de');
});

test('an older account has no language until it chooses one that the site has', async () => {
  const { owner } = await site.newPage();
  await server.withDatabase((db) =>
    db.collection('accounts').updateOne({ _id: owner.user.id }, { $unset: { language: true } }),
  );
  for (const language of ['tlh', 'de-AT', '', 'constructor'])
    expect((await owner.put('/api/account/language', { language })).body.code).toBe('language_unknown');
  expect((await owner.must('GET', '/api/auth/user')).language).toBeNull();

  expect(await owner.must('PUT', '/api/account/language', { language: 'de' })).toEqual({ language: 'de' });
  const files = unzipSync((await owner.get('/api/account/export')).bytes);
  expect(JSON.parse(strFromU8(files['account.json'])).language).toBe('de');
});

test('an answer follows Accept-Language and not the account, with the same code', async () => {
  const { owner, visitor } = await germanOwner();
  const refuse = async (headers) => (await owner.request('DELETE', '/api/keys/none', undefined, headers)).body;
  const english = await refuse({});
  expect(english.message).toBe('Key not found');
  expect(await refuse(GERMAN)).toEqual({ ...english, message: inGerman(accountMsg.keyNotFound()) });

  const missing = await visitor.get('/u/nobody_at_all', GERMAN);
  expect(missing.body).toContain('lang="de"');
  expect(missing.headers.get('vary')).toContain('accept-language');
});

test("mail that a stranger, a job or the command line causes is in the account's language", async () => {
  const { owner, email, pageId, visitor } = await germanOwner();
  const { username } = owner.user;
  await visitor.post('/api/auth/recover', { email }, { 'accept-language': 'en' });
  await germanMail(email, mailMsg.resetSubject({ site: 'Linkfold' }));

  await owner.must('PUT', '/api/analytics/mail', { frequency: 'monthly' });
  await site.change('reportMails', { pageId }, { dueAt: new Date(0) });
  await server.runPeriodic('find-report-mails');
  const report = await germanMail(email, reportMsg.mailSubject({ cadence: 'monthly', username }));
  expect(report.text).toMatch(/\b01\.\d\d\.20\d\d/);

  await server.run('user', 'block', email);
  await germanMail(email, mailMsg.accountBlockedSubject({ site: 'Linkfold' }));
});

test("an invitation is in its reader's language, or else in its sender's", async () => {
  const [german, english, stranger] = [await germanOwner(), await site.newPage(), newAccount().email];
  const invite = ({ owner }, email) => owner.must('POST', '/api/page/invitations', { role: 'editor', email });
  await invite(german, stranger);
  await germanMail(stranger, mailMsg.invitationSubject({ site: 'Linkfold' }));
  await invite(english, german.email);
  await germanMail(german.email, mailMsg.invitationSubject({ site: 'Linkfold' }));
});

test("a visitor's refusals and mail are in the page's language, whatever their browser asks for", async () => {
  const { owner, visitor, pageId } = await site.newPage();
  await owner.must('PATCH', '/api/page', { language: 'de-AT' });
  await owner.must('POST', '/api/blocks', { id: 'list', kind: 'signup', title: 'News' });
  const refused = await visitor.post('/api/reports', { pageId, reason: ' ' }, { 'accept-language': 'en' });
  const message = inGerman(ruleMsg.textRequired({ label: siteMsg.reason() }));
  expect(refused.body).toMatchObject({ code: 'reason_required', message });

  const { email } = newAccount();
  const mail = await site.smtp.mailAfter(email, () =>
    visitor.must('POST', '/api/subscribe', { pageId, blockId: 'list', email }),
  );
  expect(mail.headers.find(({ key }) => key === 'content-language').value).toBe('de');
});

test('History and reports translate built-in names, and keep the values that filters take', async () => {
  const { owner, visitor, pageId } = await site.newPage();
  await owner.must('POST', '/api/blocks', { id: 'foot', kind: 'footer', legalUrl: 'https://example.com/legal' });
  await owner.must('PATCH', '/api/page', { language: 'ja' });
  await visitor.track(pageId, { type: 'click', linkId: 'foot:legal' });
  await server.caughtUp();

  const { changes } = (await owner.get('/api/history', GERMAN)).body;
  const block = ruleMsg.quoted({ text: inGerman(ruleMsg.nameFooter()) });
  expect(changes[0].summary).toContain('Japanisch');
  expect(changes[1].summary).toBe(
    wordSummary(historyMsg.blockAdded({ kind: ruleMsg.nounFooter({ count: 1 }), block }), 'de'),
  );

  expect((await owner.get('/api/analytics', GERMAN)).body).toMatchObject({
    topLinks: [{ title: inGerman(ruleMsg.nameLegalNotice()) }],
    referrers: [{ name: 'Direct' }],
  });
  const csv = await owner.get('/api/analytics/export?table=referrers', GERMAN);
  expect(csv.body).toContain(inGerman(reportMsg.rowDirect()));
});

test('the assistant knows its suggested questions in every language, and says that it reads no others', async () => {
  const { owner } = await site.newPage();
  const [page, report, now] = [await owner.page(), await owner.stats(), Date.now()];
  const explanation = await owner.must('GET', '/api/analytics/explain');
  const { capabilities } = assistantWith();
  const sources = { page, now, capabilities, readReport: async () => report, explain: async () => explanation };
  const isUnread = ({ content }) => content.values.answer.id === 'assistant.notUnderstood';

  for (const question of [...SUGGESTED_QUESTIONS, ...Object.values(EXAMPLE_QUESTIONS)]) {
    inGerman(question);
    const expected = await replyTo(word(question, 'en'), sources);
    expect([question.id, isUnread(expected)]).toEqual([question.id, false]);
    for (const language of catalogueLanguages())
      expect(await replyTo(word(question, language), sources)).toEqual(expected);
  }

  const { content } = await replyTo('Wie wird das Wetter?', sources);
  const answer = assistantMsg.offerEverything();
  expect(word(content, 'en')).toBe(word(assistantMsg.reply({ answer }), 'en'));
  expect(word(content, 'de')).toContain(inGerman(assistantMsg.notUnderstood({ answer, language: 'de' })));
});
