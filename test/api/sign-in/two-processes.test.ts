import { createPublicKey, createSecretKey } from 'node:crypto';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import jwt from 'jsonwebtoken';
import { Client, newAccount, PASSWORD } from '../../support/client';
import { addFactor, appCode, newWallet } from '../../support/key-holders';
import { freePort } from '../../support/server';
import { dump } from '../../support/site';
import { codeIn, newPhone } from '../../support/sms';
import { outcomeOf } from '../../support/team';
import { useServer } from '../../support/use-server';
import { times } from '../../support/wait';
import { useSignInSite } from './site';

// The second process is stricter: it has the captcha on, and takes no sign-ups.
const site = useSignInSite({ RATE_LIMITS: 'on', SMS_DAILY_LIMIT: '3', TRUST_PROXY: '1' });
const { server, post } = site;
const strict = useServer(async () => ({
  ...server.settings,
  PORT: await freePort(),
  CAPTCHA: 'on',
  SIGNUPS: 'closed',
}));
const postStrict = (path, body = undefined, headers = {}) =>
  new Client(strict).post(`/api/auth/${path}`, body, headers);

async function solved(change = (solution) => solution) {
  const challenge = (await postStrict('captcha')).body;
  return btoa(JSON.stringify({ challenge, solution: change(await solveChallenge({ challenge, deriveKey })) }));
}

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
  await Promise.all(times(20, (n) => either(n)('verify', { email, code: '1' })));
  const phones = times(3, newPhone);
  const texts = await Promise.all(
    times(6, (n) => outcomeOf(owner.post('/api/auth/identities/code', { phone: phones[n % 3] }))),
  );
  expect(texts).toContain('429 too_many_requests');
  while (site.services.sms.sent.length < 3)
    await owner.must('POST', '/api/auth/identities/code', { phone: newPhone() });

  await server.restart();
  const refused = [
    post('login', { email, password: PASSWORD }),
    postStrict('login', { email, password: PASSWORD, captchaToken: await solved() }),
    post('challenge', { challenge: await challenge(), code: appCode(secret, 1) }),
    post('verify', { email, code: codeIn(await site.mailed('otp', email)) }),
    post('otp', { phone: newPhone() }),
  ];
  expect(await Promise.all(refused.map(outcomeOf))).toEqual(times(5, () => '429 too_many_requests'));
  expect(site.services.sms.sent).toHaveLength(3);
});
