import { setTimeout } from 'node:timers/promises';
import { DateTime } from 'luxon';
import { workspaceOf } from '../support/agency';
import { Client, logIn, newAccount, PASSWORD, signUp } from '../support/client';
import { Server } from '../support/server';
import { browse } from '../support/sign-in-site';
import { startSmtp, tokenIn } from '../support/smtp';
import { invite, outcomeOf } from '../support/team';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

let smtp;
const server = useServer(async () => ({ ...(smtp = await startSmtp()).settings, RATE_LIMITS: 'on' }));
afterAll(() => smtp.close());

const post = (path, body, to = server) => new Client(to).post(`/api/auth/${path}`, body);
const askFor = (path, email) => smtp.mailAfter(email.toLowerCase(), () => post(path, { email }));
const tokenFor = (email) => tokenIn(smtp.lastLinkTo(email));
const expireLinks = () =>
  server.withDatabase((db) =>
    db.collection('accountLinks').updateMany({}, { $set: { expiresAt: new Date(Date.now() - 1) } }),
  );

async function register() {
  const [account, browser] = [newAccount(), new Client(server)];
  return { ...account, browser, answer: await browser.post('/api/auth/register', account) };
}

async function confirmed() {
  const { email, browser } = await register();
  return browser.signIn('/api/auth/confirm', { token: tokenFor(email) });
}

test('a new account waits for its link, which works once', async () => {
  const { email, answer, browser } = await register();
  expect(answer).toMatchObject({ status: 201, body: { user: { email }, confirmationSent: true } });
  expect([answer.body.accessToken, ...browser.cookies.keys()]).toEqual([undefined, 'linkfold_sign_up']);
  expect(smtp.mailTo(email)).toMatchObject([
    { from: { address: 'links@example.com' }, subject: expect.stringMatching(/Confirm/) },
  ]);
  expect(smtp.lastLinkTo(email)).toMatch(`${server.url}/auth/confirm#token=`);
  expect((await post('login', { email, password: PASSWORD })).body.code).toBe('email_unconfirmed');

  const token = tokenFor(email);
  expect((await post('reset', { token, password: 'another one' })).body.code).toBe('link_expired');
  const uses = await Promise.all(times(4, () => browser.post('/api/auth/confirm', { token })));
  expect(uses.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
  expect((await post('login', { email, password: PASSWORD })).status).toBe(200);
});

test('an expired link is refused, and a resent one works', async () => {
  const { email } = await register();
  await expireLinks();
  expect((await post('confirm', { token: tokenFor(email) })).body.message).toMatch(/expired or was already used/);
  await askFor('resend', email.toUpperCase());
  expect((await post('confirm', { token: tokenFor(email) })).status).toBe(200);
});

test('a mistyped address can be corrected, which ends the link sent to it', async () => {
  const { email, browser } = await register();
  const newEmail = `right.${email}`;
  expect((await post('correct-email', { email, password: 'wrong one', newEmail })).status).toBe(401);
  expect((await post('correct-email', { email, password: PASSWORD, newEmail })).status).toBe(204);

  expect((await post('confirm', { token: tokenFor(email) })).status).toBe(400);
  expect((await browser.post('/api/auth/confirm', { token: tokenFor(newEmail) })).body.user.email).toBe(newEmail);
  expect((await post('correct-email', { email: newEmail, password: PASSWORD, newEmail: email })).status).toBe(403);
});

test('a link that races a correction confirms only the address that it was sent to', async () => {
  for (const delayMs of [0, 10, 20, 30, 45, 60, 80, 110]) {
    const { email, browser } = await register();
    const newEmail = `victim.${email}`;
    const token = tokenFor(email);
    const [corrected, confirmation] = await Promise.all([
      post('correct-email', { email, password: PASSWORD, newEmail }),
      setTimeout(delayMs).then(() => browser.post('/api/auth/confirm', { token })),
    ]);
    expect([
      [403, 200],
      [204, 400],
    ]).toContainEqual([corrected.status, confirmation.status]);
    const { body } = await post('login', { email: newEmail, password: PASSWORD });
    expect(body.code).toBe(corrected.status === 204 ? 'email_unconfirmed' : 'invalid_credentials');
  }
});

const RELAYING_DENIED = '554 5.7.1 Relay access denied';

test('a correction whose mail was refused, or whose answer was lost, can be sent again', async () => {
  const { email } = await register();
  const correction = { email, password: PASSWORD, newEmail: `right.${email}` };
  smtp.replies.set(correction.newEmail, RELAYING_DENIED);
  const failed = await post('correct-email', correction);
  smtp.replies.clear();
  const statuses = [failed, await post('correct-email', correction), await post('correct-email', correction)];
  expect(statuses.map(({ status }) => status)).toEqual([503, 204, 204]);
  expect((await post('confirm', { token: tokenFor(correction.newEmail) })).body.user.email).toBe(correction.newEmail);
});

test("a correction cannot take another account's address, and mails it nothing", async () => {
  const [{ email }, other] = [await register(), await register()];
  expect((await post('correct-email', { email, password: PASSWORD, newEmail: other.email })).body.code).toBe(
    'email_taken',
  );
  expect(smtp.mailTo(other.email)).toHaveLength(1);
});

describe('in another browser than the one that signed up', () => {
  test.each([
    ['the first link', false],
    ['a resent link', true],
  ])("%s ends the stranger's password", async (_, resends) => {
    const { email } = await register();
    const owner = (await register()).browser;
    if (resends) await smtp.mailAfter(email, () => owner.post('/api/auth/resend', { email }));
    const token = tokenFor(email);
    expect((await owner.post('/api/auth/check-link', { kind: 'confirm', token })).body).toEqual({
      email,
      needsPassword: true,
      keyCount: 0,
    });
    await owner.signIn('/api/auth/confirm', { token });
    expect((await post('login', { email, password: PASSWORD })).body.code).toBe('invalid_credentials');
  });

  test('the owner of the mailbox chooses the password', async () => {
    const { email } = await register();
    const token = tokenFor(email);
    expect((await post('confirm', { token, password: 'short' })).body.code).toBe('password_too_short');
    expect((await post('confirm', { token, password: 'my own password' })).status).toBe(200);
    expect((await post('login', { email, password: PASSWORD })).status).toBe(401);
    await logIn(server, email, 'my own password');
  });

  test('the password stays once that browser has given it', async () => {
    const { email } = await register();
    const phone = new Client(server);
    await phone.post('/api/auth/login', { email, password: PASSWORD });
    await phone.signIn('/api/auth/confirm', { token: tokenFor(email) });
    await logIn(server, email);
  });
});

test('a reset link can be checked first, which names the keys that it ends', async () => {
  const owner = await confirmed();
  const { email } = owner.user;
  const { key } = await owner.must('POST', '/api/keys', { name: 'Laptop', access: 'read' });
  await askFor('recover', email);
  const link = { kind: 'reset', token: tokenFor(email) };
  expect((await post('check-link', link)).body).toEqual({ email, needsPassword: true, keyCount: 1 });
  await post('reset', { token: link.token, password: 'a new password' });
  expect((await post('check-link', link)).body.code).toBe('link_expired');
  expect((await new Client(server).get('/api/page', { authorization: `Bearer ${key}` })).status).toBe(401);
});

test('a reset sets the password once, and ends every session and other link', async () => {
  const owner = await confirmed();
  const { email } = owner.user;
  await askFor('recover', email);
  const older = tokenFor(email);
  await askFor('recover', email);
  const token = tokenFor(email);
  await server.withDatabase(async (db) =>
    expect(JSON.stringify(await db.collection('accountLinks').find().toArray())).not.toContain(token),
  );

  expect((await post('reset', { token, password: 'short' })).body.code).toBe('password_too_short');
  expect((await post('reset', { token, password: 'a new password' })).status).toBe(200);
  for (const used of [token, older])
    expect((await post('reset', { token: used, password: 'yet another' })).status).toBe(400);
  expect((await owner.get('/api/page')).status).toBe(401);
  expect((await post('login', { email, password: PASSWORD })).status).toBe(401);
  await logIn(server, email, 'a new password');
});

test('an expired reset link changes nothing', async () => {
  const { email } = (await confirmed()).user;
  await askFor('recover', email);
  await expireLinks();
  expect((await post('reset', { token: tokenFor(email), password: 'a new password' })).status).toBe(400);
  await logIn(server, email);
});

test('an unknown address gets the same answer and no mail, and no address gets a flood', async () => {
  const email = 'stranger@example.com';
  const statuses = [];
  for (let n = 0; n < 6; n++) statuses.push((await post(n % 2 ? 'recover' : 'resend', { email })).status);
  expect(statuses).toEqual([204, 204, 204, 204, 204, 429]);
  expect(smtp.mailTo(email)).toEqual([]);
});

test.each(['a@example.com,b@example.com', 'a@example.com\r\nBcc: b@example.com', 'A <a@example.com>'])(
  '%j is not one address',
  async (email) => {
    expect((await post('register', newAccount({ email }))).body.code).toBe('email_invalid');
  },
);

test('when the mail server refuses, the account is kept, the failure is told, and no allowance is used', async () => {
  const account = newAccount();
  const { email } = account;
  smtp.replies.set(email, RELAYING_DENIED);
  const answer = await post('register', account);
  const failures = [];
  for (let n = 0; n < 6; n++)
    failures.push(await outcomeOf(post('correct-email', { email, password: PASSWORD, newEmail: email })));
  smtp.replies.clear();
  expect(answer).toMatchObject({ status: 201, body: { confirmationSent: false } });
  expect(failures).toEqual(times(6, () => '503 mail_failed'));
  const refusal = async () => (await post('login', { email, password: PASSWORD })).body;
  expect(await refusal()).toMatchObject({
    confirmationSent: false,
    message: expect.stringMatching('could not be sent'),
  });
  smtp.replies.set(`typo.${email}`, '550 5.1.1 No such user');
  expect(await outcomeOf(post('correct-email', { email, password: PASSWORD, newEmail: `typo.${email}` }))).toBe(
    '400 mail_refused',
  );

  await askFor('resend', email);
  expect(await refusal()).toMatchObject({ code: 'email_unconfirmed', confirmationSent: true });
  expect((await post('confirm', { token: tokenFor(email) })).status).toBe(200);
});

test('turning mail on or off locks nobody out, and without it the operator prints reset links', async () => {
  const withoutMail = await Server.start({
    ...server.stores,
    OPERATOR_CONTACT: 'help@example.com',
  });
  try {
    const { email, username } = (await signUp(withoutMail)).user;
    await logIn(server, email);
    const stranger = await logIn(withoutMail, (await register()).email);
    // Neither that session nor a new password stands in for the link, and the link ends both.
    const unconfirmed = { email: stranger.user.email, password: 'a new password' };
    await stranger.must('POST', '/api/auth/password', { currentPassword: PASSWORD, password: unconfirmed.password });
    expect((await post('login', unconfirmed)).body.code).toBe('email_unconfirmed');
    await askFor('resend', unconfirmed.email);
    await post('confirm', { token: tokenFor(unconfirmed.email) });
    expect((await stranger.get('/api/page')).status).toBe(401);
    expect((await post('recover', { email }, withoutMail)).body.message).toBe(
      'This site does not send email. Ask help@example.com for help.',
    );

    const { code, stdout } = await withoutMail.run('user', 'reset-link', username.toUpperCase());
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^http\S+\/auth\/reset#token=\S+\n$/) });
    expect((await post('reset', { token: tokenIn(stdout), password: 'from the operator' }, withoutMail)).status).toBe(
      200,
    );
    expect(await withoutMail.run('user', 'reset-link', 'nobody@example.com')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('No account has'),
    });
  } finally {
    await withoutMail.stop();
  }
});

test('changing the password needs the old one, and ends the other sessions', async () => {
  const laptop = await confirmed();
  const phone = await logIn(server, laptop.user.email);
  const change = (currentPassword) =>
    laptop.post('/api/auth/password', { currentPassword, password: 'a new password' });

  expect((await change('not it')).status).toBe(403);
  expect((await change(PASSWORD)).status).toBe(204);
  expect([(await laptop.get('/api/page')).status, (await phone.get('/api/page')).status]).toEqual([200, 401]);
  await logIn(server, laptop.user.email, 'a new password');
});

test('signing out everywhere ends every session of that account alone', async () => {
  const [laptop, bystander] = [await confirmed(), await confirmed()];
  const phone = await logIn(server, laptop.user.email);
  await laptop.must('POST', '/api/auth/logout-everywhere');
  expect((await phone.post('/api/auth/refresh')).status).toBe(401);
  expect((await bystander.get('/api/page')).status).toBe(200);
});

test('a connected app is told of once, however often its answer is sent, and a refused one never', async () => {
  const owner = await confirmed();
  const app = { redirect_uris: ['https://assistant.example/callback'], token_endpoint_auth_method: 'none' };
  const { client_id } = await new Client(server).must('POST', '/oauth/register', app);
  const query = `client_id=${client_id}&response_type=code&code_challenge_method=S256&code_challenge=${'c'.repeat(43)}`;
  for (const first of ['allow', 'deny']) {
    const screen = await browse(`${server.url}/oauth/authorize?${query}`, (url) => url.includes('/connect?'), owner);
    const request = `/api/auth/apps/requests/${screen.searchParams.get('request')}`;
    for (const answer of [first, 'allow'])
      await owner.must('POST', `${request}/${answer}`, { pageId: owner.user.pageId, access: 'read' });
  }
  await server.jobsDone();
  expect(await owner.must('GET', '/api/auth/apps')).toHaveLength(1);
  expect(smtp.mailTo(owner.user.email).filter(({ subject }) => subject.includes('app was connected'))).toHaveLength(1);
});

// Here because this server has its rate limits on.
test('edits are limited by bytes, and a small one or a takedown still goes through', async () => {
  const owner = await confirmed();
  await owner.addLink();
  const small = await owner.publish();
  const lines = times(380, (n) => `https://shop.example/${n}/${'x'.repeat(1000)}`).join('\n');
  const large = await owner.must('POST', '/api/import?apply=true', Buffer.from(lines));
  let answer;
  let restores = 0;
  do answer = await owner.post('/api/history/restore', { version: (restores % 2 ? large : small).version });
  while (answer.status === 200 && ++restores < 40);

  expect(answer).toMatchObject({
    status: 429,
    body: { message: expect.stringContaining('the limit is 5 MB in 5 minutes') },
  });
  expect(restores).toBeGreaterThan(10);
  expect((await owner.patch('/api/page', { bio: 'Still me' })).status).toBe(200);
  expect((await owner.patch('/api/page', { isPublished: false })).status).toBe(200);
});

test('an invitation is mailed once, still works if the mail fails, and does not confirm an address', async () => {
  const [owner, { email }] = [await confirmed(), newAccount()];
  const send = () => owner.post('/api/page/invitations', { role: 'editor', email }, { 'idempotency-key': 'once' });
  const [{ body: invitation }, repeat] = [await send(), await send()];
  expect([invitation.mailSent, repeat.body]).toEqual([true, invitation]);
  expect(smtp.mailTo(email)).toMatchObject([{ text: expect.stringContaining(`${owner.user.email} invites you`) }]);
  expect(smtp.lastLinkTo(email)).toBe(invitation.url);

  smtp.replies.set(email, RELAYING_DENIED);
  const unsent = await invite(owner, 'analyst', { email }).finally(() => smtp.replies.clear());
  expect(unsent.mailSent).toBe(false);

  const browser = new Client(server);
  const joined = await browser.must('POST', '/api/auth/join', { token: unsent.token, email, password: PASSWORD });
  expect([joined.accessToken, joined.confirmationSent]).toEqual([undefined, true]);
  expect(await outcomeOf(post('login', { email, password: PASSWORD }))).toBe('403 email_unconfirmed');
  await browser.signIn('/api/auth/confirm', { token: tokenFor(email) });
  expect(await browser.must('GET', '/api/pages')).toMatchObject([{ id: owner.user.pageId, role: 'analyst' }]);
});

test("a workspace's invitation is not mailed once its sender is no owner, or the workspace is gone", async () => {
  const [first, second, { email }] = [await confirmed(), await confirmed(), newAccount()];
  const { path } = await workspaceOf(first, []);
  const { token } = await first.must('POST', `${path}/invitations`, { role: 'owner' });
  await second.must('POST', '/api/invitations/accept', { token });
  for (const [sender, end] of [
    [first, () => first.must('PATCH', `${path}/members/${first.user.id}`, { role: 'editor' })],
    [second, () => second.must('DELETE', path)],
  ]) {
    smtp.replies.set(email, '451 Try later');
    await sender.must('POST', `${path}/invitations`, { role: 'editor', email });
    await end();
    smtp.replies.delete(email);
    await server.retryJobs();
    await server.jobsDone();
    expect(smtp.mailTo(email)).toEqual([]);
  }
});

test('one inbox gets few mails, whatever tags its address is given', async () => {
  const tagged = times(7, (n) => `victim+${n}@example.com`);
  const mails = () => tagged.flatMap((email) => smtp.mailTo(email)).map(({ subject }) => subject.split(' ')[0]);
  await Promise.all(tagged.map((email) => post('register', newAccount({ email }))));
  await Promise.all(tagged.map((email) => post('recover', { email })));
  const owner = await confirmed();
  await owner.must('PATCH', '/api/page', { displayName: 'Claim your prize at evil.example' });
  for (const email of tagged)
    await owner.must('DELETE', `/api/page/invitations/${(await invite(owner, 'editor', { email })).id}`);

  const expected = ['Confirm', 'Reset', 'You'].flatMap((word) => times(5, () => word));
  await eventually(() => expect(mails().sort()).toEqual(expected));
  expect(JSON.stringify(tagged.map(smtp.mailTo))).not.toContain('evil.example');
});

test('a colleague can be invited to many pages', async () => {
  const [owner, colleague] = [await confirmed(), await confirmed()];
  const invitation = () => invite(owner, 'editor', { email: colleague.user.email });
  await colleague.must('POST', '/api/invitations/accept', { token: (await invitation()).token });
  expect((await Promise.all(times(6, invitation))).map(({ mailSent }) => mailSent)).toEqual(times(6, () => true));
});

test('a report mail is tried again after a passing failure, but not after a 550', async () => {
  const members = [await confirmed(), await confirmed()];
  for (const [index, reply] of ['550 5.1.1 No such user', '450 4.2.0 Try later'].entries()) {
    await members[index].must('PUT', '/api/analytics/mail', { frequency: 'monthly' });
    smtp.replies.set(members[index].user.email, reply);
  }
  const viewOf = (member) => member.must('GET', '/api/analytics/mail');
  const nextAt = DateTime.utc().startOf('month').plus({ months: 1, hours: 8 }).toISO();
  await server.withDatabase((db) => db.collection('reportMails').updateMany({}, { $set: { dueAt: new Date(0) } }));
  await server.runPeriodic('find-report-mails');
  await server.jobsDone();
  expect(await Promise.all(members.map(viewOf))).toEqual([
    { frequency: 'monthly', nextAt, mailProblem: expect.stringContaining('refused that address') },
    { frequency: 'monthly', nextAt },
  ]);

  smtp.replies.clear();
  await server.retryJobs();
  await server.jobsDone();
  const reportsTo = ({ user }) => smtp.mailTo(user.email).filter(({ subject }) => subject.includes('monthly report'));
  expect(members.map((member) => reportsTo(member).length)).toEqual([0, 1]);
});
