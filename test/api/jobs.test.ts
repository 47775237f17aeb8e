import { Client, newAccount, PASSWORD } from '../support/client';
import { useMailSite } from '../support/mail-site';
import { dump } from '../support/site';
import { tokenIn } from '../support/smtp';
import { addMember, invite } from '../support/team';
import { eventually } from '../support/wait';

const site = useMailSite(async () => ({ METRICS_TOKEN: 'a-token-for-the-metrics' }));
const { server, newPage } = site;
let operator;

beforeAll(async () => {
  ({ owner: operator } = await newPage());
  await server.run('user', 'operator', operator.user.email);
});
afterEach(() => server.withDatabase((db) => db.collection('jobs').deleteMany({ isPeriodic: { $ne: true } })));

const post = (path, body) => new Client(server).post(`/api/auth/${path}`, body);
const listing = () => operator.must('GET', '/api/admin/jobs');
const expectListed = (items) => eventually(async () => expect((await listing()).items).toMatchObject(items));
const subjectsTo = (address) => site.smtp.mailTo(address).map(({ subject }) => subject);

test('every kind of mail outlasts an outage and a kill, waits encrypted, and arrives once', async () => {
  const { owner, email, pageId, visitor } = await newPage();
  const { id: blockId } = await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'News' });
  const [newcomer, fan, colleague] = [newAccount(), newAccount().email, newAccount().email];

  site.smtp.isRefusing = true;
  expect((await post('register', newcomer)).body).toMatchObject({ confirmationSent: true, isMailDelayed: true });
  expect((await post('recover', { email })).status).toBe(204);
  await visitor.must('POST', '/api/subscribe', { pageId, blockId, email: fan });
  await invite(owner, 'editor', { email: colleague });
  await owner.must('POST', '/api/auth/logout-others');
  await expectListed(Array(5).fill({ nextAttemptAt: expect.any(String), reason: expect.stringContaining('Not now') }));
  expect(await dump(server)).not.toMatch(/#token=|Reset your/);

  const { body: metrics } = await visitor.get('/metrics', { authorization: 'Bearer a-token-for-the-metrics' });
  expect(metrics).toContain('linkfold_projection_running{projection="reactors"} 1\n');
  expect(metrics).toContain('linkfold_jobs_waiting{name="sign-in-mail"} 2\n');
  expect(Number(/linkfold_jobs_oldest_seconds\{name="mail"\} (\S+)/.exec(metrics)[1])).toBeGreaterThan(0);

  await server.stop('SIGKILL');
  site.smtp.isRefusing = false;
  await server.retryJobs();
  await server.start();
  await server.jobsDone();
  expect([newcomer.email, fan, colleague].map((address) => subjectsTo(address).length)).toEqual([1, 1, 1]);
  expect(subjectsTo(email).slice(1).sort()).toEqual([
    'Linkfold: All devices but one were signed out',
    'Reset your Linkfold password',
  ]);
  expect((await post('confirm', { token: tokenIn(site.smtp.lastLinkTo(newcomer.email)) })).status).toBe(200);
  expect(await listing()).toMatchObject({ total: 0 });
});

test('a 4xx is retried ever later, and a 5xx that follows is final, shown, and can be retried', async () => {
  const account = newAccount();
  const { email } = account;
  site.smtp.replies.set(email, '450 4.2.0 Greylisted');
  await post('register', account);
  await expectListed([{ name: 'sign-in-mail', account: email, reason: '450 4.2.0 Greylisted' }]);
  await eventually(async () => {
    const idle = { name: 'sign-in-mail', claim: { $exists: false } };
    expect((await site.change('jobs', idle, { failures: 4, dueAt: new Date(0) })).matchedCount).toBe(1);
  });
  await expectListed([{ failures: 5 }]);
  expect((Date.parse((await listing()).items[0].nextAttemptAt) - Date.now()) / 1000).toBeCloseTo(32, -1);

  site.smtp.replies.set(email, '550 5.1.1 No such user');
  await server.retryJobs();
  await expectListed([{ reason: '550 5.1.1 No such user', nextAttemptAt: null, canRetry: true }]);
  expect((await listing()).counts).toContainEqual({ name: 'sign-in-mail', waiting: 0, failed: 1, oldestMs: 0 });
  expect((await post('login', { email, password: PASSWORD })).body).toMatchObject({
    confirmationSent: false,
    message: expect.stringContaining('check it for a typo'),
  });

  site.smtp.replies.delete(email);
  const retry = `/api/admin/jobs/${(await listing()).items[0].id}/retry`;
  await site.smtp.mailAfter(email, () => operator.must('POST', retry));
  await server.jobsDone();
  expect((await operator.post(retry)).body.code).toBe('job_not_found');
});

test("an invitation's late refusal is shown to its sender, and one that was withdrawn, or whose sender was demoted, is not sent", async () => {
  const { owner } = await newPage();
  const other = await addMember(owner, (await newPage()).owner, 'owner');
  const [mistyped, unwanted] = [newAccount().email, newAccount().email];
  site.smtp.isRefusing = true;
  await invite(other, 'editor', { email: unwanted });
  await owner.must('PATCH', `/api/page/members/${other.user.id}`, { role: 'editor' });
  await invite(owner, 'editor', { email: mistyped });
  await owner.must('DELETE', `/api/page/invitations/${(await invite(owner, 'editor', { email: unwanted })).id}`);
  site.smtp.replies.set(mistyped, '550 5.1.1 No such user');
  site.smtp.isRefusing = false;
  await server.retryJobs();
  await server.jobsDone();
  expect(await owner.must('GET', '/api/page/invitations')).toMatchObject([
    { mailProblem: expect.stringContaining('typo') },
  ]);
  expect(subjectsTo(unwanted)).toEqual([]);
});

test('an owner who becomes an editor still gets the trial of a mailing that was waiting', async () => {
  const { owner } = await newPage();
  const other = await addMember(owner, (await newPage()).owner, 'owner');
  const { id } = await other.must('POST', '/api/mailings', { subject: 'New single', text: 'Out now.' });
  site.smtp.isRefusing = true;
  await other.must('POST', `/api/mailings/${id}/test`);
  await owner.must('PATCH', `/api/page/members/${other.user.id}`, { role: 'editor' });
  site.smtp.isRefusing = false;
  await server.retryJobs();
  await server.jobsDone();
  expect(subjectsTo(other.user.email)).toContainEqual(expect.stringContaining('New single'));
});

test('of the codes that wait, only the newest is sent, and none once it has expired', async () => {
  const [patient, late] = [await newPage(), await newPage()];
  site.smtp.isRefusing = true;
  for (const { email } of [patient, patient, late]) await post('otp', { email });
  await expectListed([{}, {}]);
  await site.change('jobs', { accountId: late.owner.user.id }, { deadline: new Date() });
  site.smtp.isRefusing = false;
  await server.retryJobs();
  await server.jobsDone();

  expect([patient, late].map(({ email }) => subjectsTo(email).length - 1)).toEqual([1, 0]);
  const [code] = /^\d{6}/.exec(site.smtp.mailTo(patient.email).at(-1).text);
  expect((await post('verify', { email: patient.email, code })).status).toBe(200);
  await expectListed([{ nextAttemptAt: null, canRetry: false }]);
});

test('mail that waits goes with its account, its page or its subscriber', async () => {
  const [leaving, staying] = [await newPage(), await newPage()];
  const fans = [newAccount().email, newAccount().email];
  site.smtp.isRefusing = true;
  for (const [index, { owner, pageId, visitor }] of [leaving, staying].entries()) {
    const { id: blockId } = await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'News' });
    await visitor.must('POST', '/api/subscribe', { pageId, blockId, email: fans[index] });
  }
  await post('recover', { email: leaving.email });
  await leaving.owner.must('DELETE', '/api/account', { password: PASSWORD });
  const [{ id }] = (await staying.owner.must('GET', '/api/subscribers?status=pending')).items;
  await staying.owner.must('DELETE', `/api/subscribers/${id}`);
  await expectListed([{ account: null }]);

  site.smtp.isRefusing = false;
  await server.retryJobs();
  await server.jobsDone();
  expect([...fans.flatMap(subjectsTo), ...subjectsTo(leaving.email).slice(1)]).toEqual([
    'Linkfold: Your account was deleted',
  ]);
});

test('the former address hears of a move, though the account is deleted before the mail leaves', async () => {
  const { owner, email } = await newPage();
  site.smtp.replies.set(email, '450 4.2.0 Greylisted');
  await operator.must('POST', `/api/admin/accounts/${owner.user.id}/actions`, {
    action: 'setEmail',
    email: `new.${email}`,
  });
  await operator.must('POST', `/api/admin/accounts/${owner.user.id}/actions`, { action: 'delete' });
  await server.jobsDone();
  site.smtp.replies.clear();
  await server.retryJobs();
  await server.jobsDone();
  expect(subjectsTo(email).at(-1)).toContain('address was changed');
});
