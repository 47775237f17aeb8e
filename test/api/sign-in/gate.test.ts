import { unzipSync } from 'fflate';
import { Client, logIn, newAccount, PASSWORD } from '@test/support/client';
import { addFactor, appCode, newPasskey, newWallet } from '@test/support/key-holders';
import { visitProvider } from '@test/support/sign-in-site';
import { dump } from '@test/support/site';
import { codeIn, newPhone } from '@test/support/sms';
import { tokenIn } from '@test/support/smtp';
import { outcomeOf } from '@test/support/team';
import { times } from '@test/support/wait';
import { linkTokenIn, useSignInSite } from './site';

const site = useSignInSite();
const { server, post } = site;

describe('every way in passes the same gate', () => {
  let owner, email, phone, passkey, wallet, factor, passwordHash, subject, keep;
  const setAccount = (fields) => site.change('accounts', { _id: owner.user.id }, { $set: fields });

  beforeAll(async () => {
    owner = await site.signUp();
    ({ email, username: subject } = owner.user);
    [passkey, wallet] = [newPasskey(server.settings.PUBLIC_URL), newWallet()];
    ({ phone } = await site.linkPhone(owner));
    await passkey.addTo(owner);
    await owner.must('POST', '/api/auth/identities', { web3: await wallet.answer(owner) });
    await owner.must('POST', '/api/auth/identities', {
      sso: await visitProvider(owner, subject, { route: 'identities/authorize' }),
    });
    factor = await addFactor(owner);
    ({ passwordHash } = await site.read('accounts', { _id: owner.user.id }));
    const { identities, passkeys } = await owner.must('GET', '/api/auth/security');
    keep = [...identities, ...passkeys].map(({ id }) => id);
  });

  /** Each does all but the last request, and gives that. */
  const METHODS = {
    password: async () => ['login', { email, password: PASSWORD }],
    'phone and password': async () => ['login', { phone, password: PASSWORD }],
    'mailed code': async () => ['verify', { email, code: codeIn(await site.mailed('otp', email)) }],
    'mailed link': async () => ['verify', { token: linkTokenIn(await site.mailed('otp', email)) }],
    'reset link': async () => [
      'reset',
      { token: linkTokenIn(await site.mailed('recover', email)), password: 'another one', keep },
    ],
    async 'confirmation link'() {
      await setAccount({ isUnconfirmed: true });
      return ['confirm', { token: linkTokenIn(await site.mailed('resend', email)) }];
    },
    'texted code': async () => ['verify', { phone, code: codeIn(await site.texted(phone)) }],
    'passkey with a PIN': async (client) => ['passkeys/login', { response: await passkey.answer(client) }],
    'passkey without one': async (client) => [
      'passkeys/login',
      { response: await passkey.answer(client, { verifiesUser: false }) },
    ],
    'single sign-on': async (client) => ['sso/finish', await visitProvider(client, subject)],
    async 'ID token'(client) {
      const { nonce } = await client.must('POST', '/api/auth/nonce');
      return ['id-token', { provider: 'acme', idToken: site.services.idToken({ sub: subject, nonce }) }];
    },
    wallet: async (client) => ['web3', await wallet.answer(client)],
  };

  async function attempt(method, { hasFactor = false, ...marks }) {
    const client = new Client(server);
    // As the browser that signed up, so that a code to an unconfirmed address takes nothing away.
    client.cookies.set('linkfold_sign_up', owner.cookies.get('linkfold_sign_up'));
    const [path, body] = await METHODS[method](client);
    await setAccount({ isBlocked: false, isUnconfirmed: false, passwordHash, ...marks });
    await site.change(
      'credentials',
      { _id: factor.id },
      hasFactor ? { $set: { lastStep: 1 } } : { $unset: { lastStep: true } },
    );
    const answer = await client.post(`/api/auth/${path}`, body);
    if (answer.status === 200) expect(answer.body.user.id).toBe(owner.user.id);
    else {
      // A refusal gives no session, and changes nothing.
      expect([answer.body.accessToken, client.cookies.get('linkfold_refresh')]).toEqual([undefined, undefined]);
      expect(await site.read('accounts', { _id: owner.user.id })).toMatchObject({ passwordHash, ...marks });
    }
    return answer;
  }

  const [IN, UNCONFIRMED, CHALLENGE] = ['200', '403 email_unconfirmed', '401 second_factor_required'];
  test.each([
    ['password', UNCONFIRMED, CHALLENGE],
    ['phone and password', UNCONFIRMED, CHALLENGE],
    ['mailed code', IN, CHALLENGE],
    ['mailed link', IN, CHALLENGE],
    ['reset link', IN, CHALLENGE],
    ['confirmation link', IN, CHALLENGE],
    ['texted code', UNCONFIRMED, CHALLENGE],
    ['passkey with a PIN', UNCONFIRMED, IN],
    ['passkey without one', UNCONFIRMED, CHALLENGE],
    ['single sign-on', UNCONFIRMED, CHALLENGE],
    ['ID token', UNCONFIRMED, CHALLENGE],
    ['wallet', UNCONFIRMED, CHALLENGE],
  ])('%s: unconfirmed gets %s, and a second factor %s', async (method, unconfirmed, withFactor) => {
    expect(await outcomeOf(attempt(method, {}))).toBe(IN);
    expect(await outcomeOf(attempt(method, { isBlocked: true }))).toBe('403 account_blocked');
    expect(await outcomeOf(attempt(method, { isUnconfirmed: true }))).toBe(unconfirmed);
    const answer = await attempt(method, { hasFactor: true });
    expect(await outcomeOf(answer)).toBe(withFactor);
    if (withFactor === IN) return;
    const finished = await post('challenge', { challenge: answer.body.challenge, code: appCode(factor.secret) });
    expect(finished).toMatchObject({ status: 200, body: { user: { id: owner.user.id } } });
    if (method === 'reset link')
      expect((await post('login', { email, password: 'another one' })).body.code).toBe('second_factor_required');
  });

  test('no secret can be read from the database or the download', async () => {
    await site.change('credentials', { _id: factor.id }, { $unset: { lastStep: true } });
    await setAccount({ passwordHash });
    const { bytes } = await (await logIn(server, email)).get('/api/account/export');
    const records = Buffer.from(unzipSync(bytes)['records.json']).toString();
    expect(records).toContain(wallet.address);
    expect(records).not.toMatch(/sealed|recoveryHashes|passwordHash/);
    const mail = await site.mailed('otp', email);
    const stored = await dump(server);
    const secrets = [
      factor.secret,
      linkTokenIn(mail),
      `"${codeIn(mail)}"`,
      '"d"',
      ...factor.recoveryCodes.flatMap((code) => [code, code.replace('-', '')]),
    ];
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  });
});

describe('a second factor', () => {
  const challengeFor = async ({ user }) =>
    (await post('login', { email: user.email, password: PASSWORD })).body.challenge;
  const answer = async (owner, code) => outcomeOf(post('challenge', { challenge: await challengeFor(owner), code }));

  test('counts only once verified, and then ends the other sessions', async () => {
    const owner = await site.signUp();
    const begun = await owner.post('/api/auth/factors', { type: 'totp' });
    expect(begun).toMatchObject({ status: 201, body: { uri: expect.stringContaining(`secret=${begun.body.secret}`) } });
    const other = await logIn(server, owner.user.email);
    expect(
      await outcomeOf(owner.post(`/api/auth/factors/${begun.body.id}/verify`, { code: appCode(begun.body.secret, 5) })),
    ).toBe('400 code_invalid');
    const { id, recoveryCodes } = await addFactor(owner);
    expect(new Set(recoveryCodes).size).toBe(10);
    expect([await outcomeOf(other.get('/api/page')), await outcomeOf(owner.get('/api/page'))]).toEqual([
      '401 unauthenticated',
      '200',
    ]);
    expect(await outcomeOf(owner.post('/api/auth/factors', { type: 'totp' }))).toBe('409 factor_exists');
    expect(await outcomeOf((await site.signUp()).delete(`/api/auth/factors/${id}`))).toBe('404 factor_not_found');
    await owner.must('DELETE', `/api/auth/factors/${id}`);
    await logIn(server, owner.user.email);
    expect(await site.noticesTo(owner)).toEqual([
      'An authenticator app was added',
      'Your authenticator app was removed',
    ]);
  });

  test('takes each code once, however it is typed, and none of another account', async () => {
    const [owner, stranger] = [await site.signUp(), await site.signUp()];
    const [{ id, secret, firstCode, recoveryCodes }, foreign] = [await addFactor(owner), await addFactor(stranger)];
    for (const code of [
      firstCode,
      appCode(secret, 3),
      appCode(foreign.secret, 1),
      foreign.recoveryCodes[0],
      '',
      '１２３',
    ])
      expect(await answer(owner, code)).toBe('401 code_invalid');
    for (const code of [
      appCode(secret, 1)
        .replace(/.../, '$& ')
        .replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
      ` ${recoveryCodes[0].toUpperCase().replace('-', ' ')}`,
    ]) {
      const outcomes = await Promise.all(times(3, () => answer(owner, code)));
      expect(outcomes.sort()).toEqual(['200', '401 code_invalid', '401 code_invalid']);
    }
    expect((await owner.must('GET', '/api/auth/security')).factors).toEqual([
      { id, type: 'totp', recoveryCodesLeft: 9 },
    ]);
    const renewed = await owner.must('POST', `/api/auth/factors/${id}/recovery-codes`);
    expect([await answer(owner, recoveryCodes[1]), await answer(owner, renewed.recoveryCodes[1])]).toEqual([
      '401 code_invalid',
      '200',
    ]);
  });

  test('a challenge is no token, and ends with its use, five misses, ten minutes or a new password', async () => {
    const owner = await site.signUp();
    const { recoveryCodes } = await addFactor(owner);
    const [used, missed, overtaken, old] = await Promise.all(times(4, () => challengeFor(owner)));
    const finish = (challenge) => outcomeOf(post('challenge', { challenge, code: recoveryCodes.pop() }));
    expect((await new Client(server).get('/api/page', { authorization: `Bearer ${used}` })).status).toBe(401);
    expect([await finish(used), await finish(used)]).toEqual(['200', '400 sign_in_expired']);
    await Promise.all(times(5, () => post('challenge', { challenge: missed, code: '1' })));
    expect(await finish(missed)).toBe('400 sign_in_expired');
    await owner.must('POST', '/api/auth/password', { currentPassword: PASSWORD, password: 'another one' });
    expect(await finish(overtaken)).toBe('401 invalid_credentials');
    await site.expire('tickets');
    expect(await finish(old)).toBe('400 sign_in_expired');
  });

  test('the operator removes a lost one, and the owner is told', async () => {
    const owner = await site.signUp();
    await addFactor(owner);
    expect(await server.run('user', 'remove-factor', owner.user.username)).toMatchObject({ code: 0 });
    await logIn(server, owner.user.email);
    expect(await site.noticesTo(owner)).toContain('Your authenticator app was removed by the operator');
  });
});

describe('a reset', () => {
  test('ends mailed codes and every other way in that is not kept, and says so', async () => {
    const owner = await site.signUp();
    const { email, username } = owner.user;
    const [mine, theirs, wallet] = [...times(2, () => newPasskey(server.settings.PUBLIC_URL)), newWallet()];
    const [{ id }] = [await mine.addTo(owner), await theirs.addTo(owner)];
    const { phone } = await site.linkPhone(owner);
    await owner.must('POST', '/api/auth/identities', { web3: await wallet.answer(owner) });
    const sso = await visitProvider(owner, username, { route: 'identities/authorize' });
    await owner.must('POST', '/api/auth/identities', { sso });
    const code = codeIn(await site.mailed('otp', email));
    const token = linkTokenIn(await site.mailed('recover', email));

    const { waysIn } = (await post('check-link', { kind: 'reset', token })).body;
    expect(waysIn.map(({ type }) => type)).toEqual(['phone', 'passkey', 'passkey', 'solana', 'sso']);
    await owner.signIn('/api/auth/reset', { token, password: 'another one', keep: [id] });
    expect(await owner.must('GET', '/api/auth/security')).toMatchObject({
      identities: [{ type: 'email' }],
      passkeys: [{ id }],
    });
    const attempts = [
      post('verify', { email, code }),
      post('login', { phone, password: 'another one' }),
      post('passkeys/login', { response: await theirs.answer(owner) }),
      post('passkeys/login', { response: await mine.answer(owner) }),
    ];
    expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([401, 401, 401, 200]);
    await server.jobsDone();
    expect(site.services.smtp.mailTo(email).at(-1)).toMatchObject({
      subject: 'Linkfold: Your password was reset',
      text: expect.stringMatching(
        /removed:\n- Phone number\n- Passkey.*\n- Solana.*\n- Single.*\n\n.*kept.*\n- Passkey/,
      ),
    });
  });

  test('leaves an account without an address its way in', async () => {
    const wallet = newWallet();
    const owner = await site.signUpWith(post('web3', await wallet.answer(new Client(server))));
    async function identitiesAfterReset() {
      const token = tokenIn((await server.run('user', 'reset-link', owner.user.username)).stdout);
      await owner.signIn('/api/auth/reset', { token, password: 'another one' });
      return (await owner.must('GET', '/api/auth/security')).identities.map(({ type }) => type);
    }
    expect(await identitiesAfterReset()).toEqual(['solana']);
    await site.linkPhone(owner);
    expect(await identitiesAfterReset()).toEqual(['phone']);
  });

  test('uses its link up only with the second factor, which it leaves on', async () => {
    const owner = await site.signUp();
    const { email } = owner.user;
    const { recoveryCodes } = await addFactor(owner);
    const token = linkTokenIn(await site.mailed('recover', email));
    const begin = async (password) => (await post('reset', { token, password })).body.challenge;
    const finish = (challenge) => post('challenge', { challenge, code: recoveryCodes.pop() });
    const [abandoned, again] = [await begin('abandoned'), await begin('after a reload')];
    expect([(await finish(again)).status, (await finish(abandoned)).status]).toEqual([200, 401]);
    expect(await outcomeOf(post('check-link', { kind: 'reset', token }))).toBe('400 link_expired');
    expect(await outcomeOf(post('login', { email, password: 'after a reload' }))).toBe('401 second_factor_required');
  });
});

describe('one-time codes', () => {
  test('a code and its link are one: either works once, and opening the link does not use it', async () => {
    const { email } = (await site.signUp()).user;
    const ways = (mail) => [{ email: email.toUpperCase(), code: codeIn(mail) }, { token: linkTokenIn(mail) }];
    const [byCode, byLink] = ways(await site.mailed('otp', email));
    expect((await post('check-link', { kind: 'sign-in', token: byLink.token })).body.email).toBe(email);
    const uses = await Promise.all(times(3, () => outcomeOf(post('verify', byCode))));
    expect([...uses.sort(), await outcomeOf(post('verify', byLink))]).toEqual([
      '200',
      '401 code_invalid',
      '401 code_invalid',
      '400 link_expired',
    ]);
    const [code, link] = ways(await site.mailed('otp', email));
    for (const [body, outcome] of [
      [link, '200'],
      [link, '400 link_expired'],
      [code, '401 code_invalid'],
    ])
      expect(await outcomeOf(post('verify', body))).toBe(outcome);
    await logIn(server, email);
  });

  test('one that is replaced, expired, missed five times, or meant for something else is refused', async () => {
    const [owner, other] = [await site.signUp(), await site.signUp()];
    const { email } = owner.user;
    const refuses = async (body) => expect((await post('verify', body)).body.code).toMatch(/code_invalid|link_expired/);
    const replaced = await site.mailed('otp', email);
    const code = codeIn(await site.mailed('otp', email));
    await refuses({ token: linkTokenIn(replaced) });
    await refuses({ email: other.user.email, code });
    await refuses({ token: linkTokenIn(await site.mailed('recover', email)) });
    await Promise.all(times(5, () => refuses({ email, code: '1' })));
    await refuses({ email, code });
    const forReauthenticating = await site.services.smtp.mailAfter(other.user.email, () =>
      other.post('/api/auth/reauthenticate/code', { via: 'email' }),
    );
    await refuses({ email: other.user.email, code: codeIn(forReauthenticating) });
    const late = await site.mailed('otp', email);
    await Promise.all([site.expire('tickets'), site.expire('accountLinks')]);
    await refuses({ email, code: codeIn(late) });
    await refuses({ token: linkTokenIn(late) });
  });

  test("whoever signed up with someone else's address loses the password once its owner uses a code", async () => {
    const account = newAccount();
    await post('register', account);
    const { email } = account;
    const owner = await new Client(server).signIn('/api/auth/verify', {
      email,
      code: codeIn(await site.mailed('otp', email)),
    });
    expect(await outcomeOf(post('login', { email, password: PASSWORD }))).toBe('401 invalid_credentials');
    expect(await site.noticesTo(owner)).toContain('Your password was removed');
    await owner.must('POST', '/api/auth/password', { password: 'my own now' });
    await logIn(server, email, 'my own now');
  });

  test.each(['a code', 'the operator'])('the confirmation link ends once %s has confirmed the address', async (by) => {
    const [account, browser] = [newAccount(), new Client(server)];
    const { email } = account;
    await browser.must('POST', '/api/auth/register', account);
    const token = tokenIn(site.services.smtp.lastLinkTo(email));
    if (by === 'the operator') await server.run('user', 'confirm', email);
    else await browser.signIn('/api/auth/verify', { email, code: codeIn(await site.mailed('otp', email)) });
    expect(await outcomeOf(post('confirm', { token, password: 'another one' }))).toBe('400 link_expired');
    await logIn(server, email);
  });

  test('no answer waits for the sending, or says who has an account', async () => {
    const owner = await site.signUp();
    const { phone } = await site.linkPhone(owner);
    const { smtp, sms } = site.services;
    const release = smtp.hold();
    sms.isRefusing = true;
    const answers = (contact) =>
      Promise.all(
        [
          ['otp', {}],
          ['verify', { code: '1' }],
          ['login', { password: 'wrong' }],
          ...(contact.email
            ? [
                ['recover', {}],
                ['resend', {}],
              ]
            : []),
        ].map(async ([path, fields]) =>
          (({ status, body }) => ({ status, body }))(await post(path, { ...contact, ...(fields as object) })),
        ),
      );
    expect(await answers({ email: owner.user.email })).toEqual(await answers({ email: 'nobody@example.com' }));
    expect(await answers({ phone })).toEqual(await answers({ phone: newPhone() }));
    release();
    sms.isRefusing = false;
    expect(smtp.mailTo('nobody@example.com')).toEqual([]);
  });
});

describe('a phone number', () => {
  test('signs up once its code is given, and then in with its password, however it is typed', async () => {
    const { username, displayName, password } = newAccount();
    const request = { username, displayName, password, phone: '0151 2345 6789' };
    let first;
    const code = codeIn(
      await site.services.sms.textAfter('+4915123456789', async () => (first = await post('register', request))),
    );
    expect(first).toMatchObject({
      status: 403,
      body: { code: 'code_required', message: 'Enter the code that we sent to +4915123456789' },
    });
    expect(await outcomeOf(post('login', { phone: request.phone, password }))).toBe('401 invalid_credentials');
    expect(await outcomeOf(post('register', { ...request, code: '1' }))).toBe('403 code_invalid');
    const { user } = await new Client(server).signIn('/api/auth/register', { ...request, code });
    expect(user).toMatchObject({ username, email: '', accountName: '+4915123456789' });
    expect((await post('login', { phone: '+49 (0)151 234-567-89', password })).body.user.id).toBe(user.id);

    const count = site.services.sms.sent.length;
    expect(await outcomeOf(post('register', request))).toBe('409 username_taken');
    expect(site.services.sms.sent).toHaveLength(count);
    const again = { ...request, username: newAccount().username };
    const second = codeIn(await site.services.sms.textAfter('+4915123456789', () => post('register', again)));
    expect(await outcomeOf(post('register', { ...again, code: second }))).toBe('409 phone_taken');
    expect((await server.run('user', 'block', '+49 151 23456789')).code).toBe(0);
  });

  test.each([
    ['otp', {}, 'You must provide either an email or phone number.'],
    ['login', { password: 'x' }, 'You must provide either an email or phone number and a password'],
    ['login', { phone: '+12025550100' }, 'You must provide either an email or phone number and a password'],
    [
      'register',
      { username: 'a', displayName: 'A', password: PASSWORD },
      'You must provide either an email or phone number and a password',
    ],
    ['resend', {}, 'You must provide an email'],
    ['otp', { phone: '+33 6 12 34 56 78' }, 'This site does not send text messages to that country'],
    ['otp', { phone: '+1 876 555 0123' }, 'This site does not send text messages to that country'],
    ['otp', { phone: '+1 900 555 0123' }, 'Please enter a mobile number'],
    ['otp', { phone: '+1 202' }, 'Please enter a valid phone number'],
  ])('%s with %j says: %s', async (path, body, message) => {
    expect(await post(path, body)).toMatchObject({ status: 400, body: { message } });
  });
});
