import { createPublicKey, createSecretKey } from 'node:crypto';
import jwt from 'jsonwebtoken';
import { Client, newAccount, PASSWORD } from '@test/support/client';
import { addFactor, appCode, newWallet } from '@test/support/key-holders';
import { freePort } from '@test/support/server';
import { solvedCaptcha } from '@test/support/sign-in-site';
import { dump } from '@test/support/site';
import { codeIn, newPhone } from '@test/support/sms';
import { listen } from '@test/support/socket';
import { outcomeOf } from '@test/support/team';
import { useServer } from '@test/support/use-server';
import { eventually, times } from '@test/support/wait';
import { linkTokenIn, useSignInSite } from './site';

// The second process is stricter: it has the captcha on, and takes no sign-ups.
const site = useSignInSite({ RATE_LIMITS: 'on', SMS_DAILY_LIMIT: '12', TRUST_PROXY: '1' });
const { server, post } = site;
const strict = useServer(async () => ({
  ...server.settings,
  PORT: await freePort(),
  CAPTCHA: 'on',
  SIGNUPS: 'closed',
}));
const postStrict = (path, body = undefined, headers = {}) =>
  new Client(strict).post(`/api/auth/${path}`, body, headers);

const solved = (change = undefined) => solvedCaptcha(new Client(strict), change);

test('sign-up, codes and recovery each need a captcha of their own', async () => {
  const { email, ...account } = newAccount();
  const requests = {
    register: { email, ...account },
    join: { email, password: PASSWORD, token: 'any' },
    otp: { email },
    recover: { email },
    resend: { email },
  };
  for (const [path, body] of Object.entries(requests))
    expect(await outcomeOf(postStrict(path, body))).toBe('403 captcha_required');
  const send = (captchaToken) => outcomeOf(postStrict('otp', { email, captchaToken }));
  const [good, late] = [await solved(), await solved()];
  expect(await send(good)).toBe('204');
  const wrong = [
    good,
    'nonsense',
    btoa('null'),
    await solved((solution) => ({ ...solution, counter: solution.counter + 1 })),
  ];
  for (const token of wrong) expect(await send(token)).toBe('403 captcha_required');
  await site.expire('tickets');
  expect(await send(late)).toBe('403 captcha_required');
  expect(await outcomeOf(post('captcha'))).toBe('409 method_off');
});

test('signing in needs one only after three failures, whether or not the account exists', async () => {
  const { email } = (await site.signUp()).user;
  const from = { 'x-forwarded-for': '192.0.2.1' };
  for (let n = 0; n < 4; n++)
    expect(await outcomeOf(postStrict('login', { email, password: PASSWORD }, from))).toBe('200');
  for (const each of [email, 'nobody@example.com']) {
    const outcomes = await Promise.all(
      times(4, () => outcomeOf(postStrict('login', { email: each, password: 'wrong' }, from))),
    );
    expect(outcomes.sort()).toEqual([...times(3, () => '401 invalid_credentials'), '403 captcha_required']);
  }
  expect(await outcomeOf(postStrict('login', { email, password: PASSWORD, captchaToken: await solved() }, from))).toBe(
    '200',
  );
  expect(await dump(server)).not.toMatch(/192\.0\.2\.1|nobody@/);
});

test('with sign-ups closed, a provider, wallet or phone makes no account', async () => {
  const [wallet, client] = [newWallet(), new Client(strict)];
  const { username, displayName, password } = newAccount();
  const { ticket } = (await post('web3', await wallet.answer(client))).body;
  const { nonce } = (await postStrict('nonce')).body;
  const requests = {
    web3: await wallet.answer(client),
    'id-token': { provider: 'acme', idToken: site.services.idToken({ sub: username, nonce }) },
    'finish-sign-up': { ticket, username, displayName },
    register: { phone: newPhone(), username, displayName, password },
  };
  for (const [path, body] of Object.entries(requests))
    expect(await outcomeOf(postStrict(path, body))).toBe('403 signups_closed');
});

test('tokens verify against the published keys, and a rotation signs nobody out', async () => {
  const owner = await site.signUp();
  async function isPublished(token) {
    const { keys } = await new Client(strict).must('GET', '/.well-known/jwks.json');
    expect(keys.filter((key) => 'd' in key)).toEqual([]);
    const key = keys.find(({ kid }) => kid === jwt.decode(token, { complete: true }).header.kid);
    return key !== undefined && jwt.verify(token, createPublicKey({ key, format: 'jwk' })).sub === owner.user.id;
  }
  const statusOf = async (token) =>
    (await new Client(strict).get('/api/page', { authorization: `Bearer ${token}` })).status;
  const renewed = async () => (await owner.signIn('/api/auth/refresh', undefined)).token;

  const first = owner.token;
  const { keyId } = JSON.parse((await server.run('rotate-key', '--json')).stdout);
  const second = await renewed();
  expect(jwt.decode(second, { complete: true }).header).toMatchObject({ alg: 'ES256', kid: keyId });
  for (const token of [first, second]) expect([await isPublished(token), await statusOf(token)]).toEqual([true, 200]);

  const { keys } = await owner.must('GET', '/.well-known/jwks.json');
  const pem = createPublicKey({ key: keys[0], format: 'jwk' }).export({ type: 'spki', format: 'pem' });
  const confused = jwt.sign(jwt.decode(second), createSecretKey(Buffer.from(pem)), {
    algorithm: 'HS256',
    keyid: keyId,
  });
  expect(await statusOf(confused)).toBe(401);

  await server.run('rotate-key', '--revoke');
  expect([await isPublished(second), await statusOf(second), await statusOf(await renewed())]).toEqual([
    false,
    401,
    200,
  ]);
});

test('signing out closes the sockets of that session on every process', async () => {
  const owner = await site.signUp();
  const other = await new Client(server).signIn('/api/auth/login', { email: owner.user.email, password: PASSWORD });
  const [leaving, staying] = await Promise.all([owner, other].map(({ token }) => listen(strict, { token })));
  await owner.must('POST', '/api/auth/logout');
  await eventually(() => expect(leaving.socket.connected).toBe(false));
  expect(staying.socket.connected).toBe(true);
  staying.socket.close();
});

describe('strangers cannot lock an owner out', () => {
  const from = (n) => ({ 'x-forwarded-for': `198.51.100.${n}` });
  const postFrom = (n, path, body, client = new Client(server)) => client.post(`/api/auth/${path}`, body, from(n));
  const statusesOf = async (answers) => (await Promise.all(answers)).map(({ status }) => status).sort();

  test('with wrong passwords, from her own network either', async () => {
    const [owner, neighbour] = [await site.signUp(), await site.signUp()];
    const { email } = owner.user;
    await owner.must('POST', '/api/auth/logout');
    await Promise.all(times(10, () => postFrom(1, 'login', { email, password: 'wrong' })));
    // Stands for 90 more from nine other networks.
    await site.change('attempts', { points: 10 }, { $set: { points: 100 } });
    const logIn = (n, client, password = PASSWORD) => postFrom(n, 'login', { email, password }, client);
    expect(await statusesOf([logIn(2, undefined), logIn(2, neighbour)])).toEqual([429, 429]);
    await owner.signIn('/api/auth/login', { email, password: PASSWORD });
    expect((await logIn(1, owner)).status).toBe(200);

    // Whoever knew the old password is a stranger again.
    const intruder = new Client(server);
    intruder.cookies.set('linkfold_known', owner.cookies.get('linkfold_known'));
    await owner.must('POST', '/api/auth/password', { currentPassword: PASSWORD, password: 'another one' });
    expect([(await logIn(1, intruder, 'another one')).status, (await logIn(1, owner, 'another one')).status]).toEqual([
      429, 200,
    ]);
  });

  test('with wrong codes, of which they still get only 20 a day', async () => {
    const owner = await site.signUp();
    const { email } = owner.user;
    const guess = (n) => postFrom(n, 'verify', { email, code: '1' });
    const mailed = (n) => site.services.smtp.mailAfter(email, () => postFrom(n, 'otp', { email }));
    for (let n = 0; n < 21; n++) expect((await guess(3)).status).toBe(401);
    expect((await postFrom(3, 'verify', { email, code: codeIn(await mailed(3)) })).status).toBe(200);

    let mail;
    for (const n of [4, 5, 6, 7]) {
      mail = await mailed(n);
      await Promise.all(times(5, () => guess(n)));
    }
    const right = { email, code: codeIn(mail) };
    expect((await postFrom(8, 'verify', right)).body.message).toMatch(/^Too many wrong codes.*link in the email/);
    expect((await post('check-link', { kind: 'sign-in', token: linkTokenIn(mail) })).status).toBe(200);
    expect((await postFrom(8, 'verify', right, owner)).status).toBe(200);
  });

  test('with wrong texted codes, as a text then has a link, which proves only the number', async () => {
    const owner = await site.signUp();
    const [{ sms }, phone] = [site.services, newPhone()];
    await site.change('accounts', { _id: owner.user.id }, { $set: { phone } });
    const texted = () => sms.textAfter(phone, () => postFrom(9, 'otp', { phone }));
    for (let round = 0; round < 2; round++) {
      expect((await texted()).text).not.toContain('http');
      await Promise.all(times(5, () => postFrom(9, 'verify', { phone, code: '1' })));
    }
    const byLink = async () =>
      outcomeOf(postFrom(9, 'verify', { token: /#token=(\S+)/.exec((await texted()).text)[1] }));
    expect(await byLink()).toBe('200');
    await site.change('accounts', { _id: owner.user.id }, { $set: { isUnconfirmed: true } });
    expect(await byLink()).toBe('403 email_unconfirmed');
  });

  test('by asking for mail in her name', async () => {
    const owner = await site.signUp();
    const { email } = owner.user;
    const ask = (n, path = 'recover', client = undefined) => postFrom(n, path, { email }, client);
    await Promise.all([...times(6, () => ask(10, 'resend')), ...times(10, (n) => ask(11 + (n % 2), 'otp'))]);
    expect(await statusesOf(times(6, () => ask(13)))).toEqual([...times(5, () => 204), 429]);
    expect(await statusesOf(times(5, () => ask(14)))).toEqual(times(5, () => 204));
    expect((await ask(15)).body.message).toMatch('If one has arrived, use the newest');
    const resets = () => site.services.smtp.mailTo(email).filter(({ subject }) => subject.startsWith('Reset'));
    await eventually(() => expect(resets()).toHaveLength(10));
    expect((await ask(13, 'recover', owner)).status).toBe(204);
    expect((await post('reset', { token: linkTokenIn(resets()[0]), password: 'another one' })).status).toBe(200);
  });
});

test('guesses and texts are counted across processes and restarts', async () => {
  const [owner, guarded] = [await site.signUp(), await site.signUp()];
  const { email } = owner.user;
  const { secret } = await addFactor(guarded);
  const challenge = async () => (await post('login', { email: guarded.user.email, password: PASSWORD })).body.challenge;
  const either = (n) => (n % 2 ? post : postStrict);
  for (let n = 0; n < 10; n++) {
    await post('login', { email, password: 'wrong' });
    expect(await outcomeOf(either(n)('challenge', { challenge: await challenge(), code: '1' }))).toBe(
      '401 code_invalid',
    );
  }
  for (let round = 0; round < 2; round++) {
    await site.mailed('otp', email);
    await Promise.all(times(5, (n) => either(n)('verify', { email, code: '1' })));
  }
  const { sms } = site.services;
  const text = (phone) => outcomeOf(owner.post('/api/auth/identities/code', { phone }));
  const [rejected, rejections] = [newPhone(), []];
  sms.isRefusing = true;
  for (let n = 0; n < 6; n++) rejections.push(await text(rejected));
  sms.isRefusing = false;
  expect(rejections).toEqual([...times(5, () => '503 sms_failed'), '429 too_many_requests']);
  // The five that were rejected count towards the site's twelve.
  const left = 7 - sms.sent.length;
  const atOnce = await Promise.all(times(left + 4, () => text(newPhone())));
  expect(atOnce.sort()).toEqual([...times(left, () => '204'), ...times(4, () => '429 too_many_requests')]);

  await server.restart();
  const refused = [
    post('login', { email, password: PASSWORD }),
    postStrict('login', { email, password: PASSWORD, captchaToken: await solved() }),
    post('challenge', { challenge: await challenge(), code: appCode(secret, 1) }),
    post('verify', { email, code: codeIn(await site.mailed('otp', email)) }),
    post('otp', { phone: newPhone() }),
  ];
  expect(await Promise.all(refused.map(outcomeOf))).toEqual(times(5, () => '429 too_many_requests'));
  expect(sms.sent).toHaveLength(7);
});
