import { Client, logIn, newAccount, PASSWORD, signUp } from '../support/client';
import { Server } from '../support/server';
import { startSmtp, tokenIn } from '../support/smtp';
import { useServer } from '../support/use-server';
import { times } from '../support/wait';

let smtp;
const server = useServer(async () => ({ ...(smtp = await startSmtp()).settings, RATE_LIMITS: 'on' }));
afterAll(() => smtp.close());

const post = (path, body, to = server) => new Client(to).post(`/api/auth/${path}`, body);
const tokenFor = (email) => tokenIn(smtp.lastLinkTo(email));
const expireLinks = () =>
  server.withDatabase((db) =>
    db.collection('accountLinks').updateMany({}, { $set: { expiresAt: new Date(Date.now() - 1) } }),
  );

async function register() {
  const account = newAccount();
  return { ...account, answer: await post('register', account) };
}

async function confirmed() {
  const { email } = await register();
  return new Client(server).signIn('/api/auth/confirm', { token: tokenFor(email) });
}

test('a new account waits for its link, which works once', async () => {
  const { email, answer } = await register();
  expect(answer).toMatchObject({ status: 201, body: { user: { email }, confirmationSent: true } });
  expect([answer.body.accessToken, answer.headers.get('set-cookie')]).toEqual([undefined, null]);
  expect(smtp.mailTo(email)).toMatchObject([
    { from: { address: 'links@example.com' }, subject: expect.stringMatching(/Confirm/) },
  ]);
  expect(smtp.lastLinkTo(email)).toMatch(`${server.url}/auth/confirm#token=`);
  expect((await post('login', { email, password: PASSWORD })).body.code).toBe('email_unconfirmed');

  const token = tokenFor(email);
  expect((await post('reset', { token, password: 'another one' })).body.code).toBe('link_expired');
  const uses = await Promise.all(times(4, () => post('confirm', { token })));
  expect(uses.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
  expect((await post('login', { email, password: PASSWORD })).status).toBe(200);
});

test('an expired link is refused, and a resent one works', async () => {
  const { email } = await register();
  await expireLinks();
  expect((await post('confirm', { token: tokenFor(email) })).body.message).toMatch(/expired or was already used/);
  await post('resend', { email: email.toUpperCase() });
  expect((await post('confirm', { token: tokenFor(email) })).status).toBe(200);
});

test('a mistyped address can be corrected, which ends the link sent to it', async () => {
  const { email } = await register();
  const newEmail = `right.${email}`;
  expect((await post('correct-email', { email, password: 'wrong one', newEmail })).status).toBe(401);
  expect((await post('correct-email', { email, password: PASSWORD, newEmail })).status).toBe(204);

  expect((await post('confirm', { token: tokenFor(email) })).status).toBe(400);
  expect((await post('confirm', { token: tokenFor(newEmail) })).body.user.email).toBe(newEmail);
  expect((await post('correct-email', { email: newEmail, password: PASSWORD, newEmail: email })).status).toBe(403);
});

test('a reset sets the password once, and ends every session and other link', async () => {
  const owner = await confirmed();
  const { email } = owner.user;
  await post('recover', { email });
  const older = tokenFor(email);
  await post('recover', { email });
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
  await post('recover', { email });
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

test('when the mail server refuses, the account is kept and the failure is told', async () => {
  smtp.isRefusing = true;
  const { email, answer } = await register();
  const resent = await post('resend', { email });
  smtp.isRefusing = false;
  expect(answer).toMatchObject({ status: 201, body: { confirmationSent: false } });
  expect(resent).toMatchObject({ status: 503, body: { code: 'mail_failed' } });

  await post('resend', { email });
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
    await logIn(withoutMail, (await register()).email);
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
