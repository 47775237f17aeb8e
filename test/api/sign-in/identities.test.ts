import { generateKeyPairSync } from 'node:crypto';
import { Client, logIn, newAccount, PASSWORD } from '@test/support/client';
import { addFactor, newPasskey, newWallet } from '@test/support/key-holders';
import { visitProvider } from '@test/support/sign-in-site';
import { codeIn, newPhone } from '@test/support/sms';
import { listen } from '@test/support/socket';
import { outcomeOf } from '@test/support/team';
import { eventually } from '@test/support/wait';
import { linkTokenIn, useSignInSite } from './site';

const site = useSignInSite();
const { server, post } = site;
const newLogin = () => newAccount().username;
const securityOf = (client) => client.must('GET', '/api/auth/security');

async function signOn(login, provider = 'acme') {
  const client = new Client(server);
  return client.post('/api/auth/sso/finish', await visitProvider(client, login, { provider }));
}

const linkSso = async (client, login) =>
  client.post('/api/auth/identities', { sso: await visitProvider(client, login, { route: 'identities/authorize' }) });

describe('single sign-on', () => {
  test('a first sign-in asks for a username, and makes an account without a password', async () => {
    const login = newLogin();
    const first = await signOn(login);
    expect(first).toMatchObject({ status: 403, body: { code: 'username_required', displayName: 'Mira Sample' } });
    const finish = (username) =>
      outcomeOf(post('finish-sign-up', { ticket: first.body.ticket, username, displayName: 'Mira' }));
    expect([await finish((await site.signUp()).user.username), await finish(login), await finish(newLogin())]).toEqual([
      '409 username_taken',
      '201',
      '400 sign_in_expired',
    ]);
    const { body } = await signOn(login);
    expect(body.user).toMatchObject({ username: login, email: `${login}@example.com` });
    expect(await securityOf(Object.assign(new Client(server), { token: body.accessToken }))).toMatchObject({
      hasPassword: false,
      identities: [{ type: 'email' }, { type: 'sso', provider: 'acme' }],
    });
    expect(await outcomeOf(post('login', { email: body.user.email, password: PASSWORD }))).toBe(
      '401 invalid_credentials',
    );
  });

  test('a matching address or subject never opens an account, until its owner links it', async () => {
    const owner = await site.signUp();
    const login = owner.user.username;
    expect(await outcomeOf(signOn(login))).toBe('409 email_taken');
    const { user } = await site.signUpWith(signOn(`unverified-${login}`));
    expect(user).toMatchObject({ email: '', accountName: 'Mira Sample at Acme' });
    expect(await outcomeOf(linkSso(owner, login))).toBe('204');
    expect((await signOn(login)).body.user.id).toBe(owner.user.id);
    expect(await outcomeOf(signOn(login, 'globex'))).toBe('409 email_taken');
  });

  test('an address is routed by its domain, with PKCE', async () => {
    const { url } = (await post('sso', { email: 'Mira@Globex.Example' })).body;
    expect(url).toMatch(`${server.settings.SSO_GLOBEX_ISSUER}/auth?`);
    expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
      login_hint: 'Mira@Globex.Example',
      code_challenge_method: 'S256',
      scope: 'openid email',
      response_mode: 'form_post',
    });
    expect(await outcomeOf(post('sso', { email: 'mira@not-globex.example' }))).toBe('404 provider_not_found');
  });

  test('an answer that is replayed, late, refused, or for another browser, provider or purpose signs nobody in', async () => {
    const login = newLogin();
    const owner = await site.signUpWith(signOn(login));
    const [mine, theirs] = [new Client(server), new Client(server)];
    const finish = (client, callback) => outcomeOf(client.post('/api/auth/sso/finish', callback));
    const EXPIRED = '400 sign_in_expired';
    const callback = await visitProvider(mine, login);
    const foreign = await visitProvider(theirs, login);
    expect([
      await finish(new Client(server), callback),
      await finish(theirs, callback),
      await finish(mine, callback),
      await finish(mine, callback),
    ]).toEqual([EXPIRED, EXPIRED, '200', EXPIRED]);

    const swapped = await visitProvider(mine, login);
    const stolenCode = `code=${new URLSearchParams(foreign.query).get('code')}`;
    expect(await finish(mine, { ...swapped, query: swapped.query.replace(/code=[^&]+/, stolenCode) })).toBe(
      '409 sso_failed',
    );
    expect(await finish(mine, { ...(await visitProvider(mine, login)), provider: 'globex' })).toBe(EXPIRED);
    expect(await finish(mine, await visitProvider(mine, ''))).toBe('403 sso_denied');
    expect(await outcomeOf(owner.post('/api/auth/identities', { sso: await visitProvider(owner, newLogin()) }))).toBe(
      EXPIRED,
    );
    const late = await visitProvider(mine, login);
    await site.expire('tickets');
    expect(await finish(mine, late)).toBe(EXPIRED);
  });

  test('two tabs of one browser can sign in at once', async () => {
    const [login, browser] = [newLogin(), new Client(server)];
    await site.signUpWith(signOn(login));
    for (const callback of [await visitProvider(browser, login), await visitProvider(browser, login)])
      expect(await outcomeOf(browser.post('/api/auth/sso/finish', callback))).toBe('200');
  });

  test('an ID token needs the right signer, issuer, audience, time and an unused nonce of ours', async () => {
    const sub = newLogin();
    await site.signUpWith(signOn(sub));
    const { nonce } = (await post('nonce')).body;
    const token = (claims = {}, key = undefined) => site.services.idToken({ sub, nonce, ...claims }, key);
    const send = (idToken, provider = 'acme') => outcomeOf(post('id-token', { provider, idToken }));
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${token().split('.')[1]}.`;
    const wrong = [
      token({}, generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey),
      ...[{ iss: 'https://other.example' }, { aud: 'other' }, { exp: 1 }, { nonce: 'mine' }, { nonce: undefined }].map(
        (claims) => token(claims),
      ),
      unsigned,
      'nonsense',
    ];
    for (const idToken of wrong) expect(await send(idToken)).toBe('401 id_token_invalid');
    expect([await send(token(), 'globex'), await send(token()), await send(token())]).toEqual([
      '401 id_token_invalid',
      '200',
      '401 id_token_invalid',
    ]);
  });
});

test('a wallet signs only our own message, once, and only on Solana', async () => {
  const [wallet, client] = [newWallet(), new Client(server)];
  const signed = await wallet.answer(client);
  expect(signed.message.split('\n').slice(0, 2)).toEqual([
    `localhost:${server.settings.PORT} wants you to sign in with your Solana account:`,
    wallet.address,
  ]);
  expect(await outcomeOf(post('web3', wallet.signed(signed.message.replace('localhost', 'other.example'))))).toBe(
    '400 sign_in_expired',
  );
  expect(await outcomeOf(post('web3', { ...signed, chain: 'ethereum' }))).toBe('400 chain_unsupported');
  const { user } = await site.signUpWith(post('web3', signed));
  expect(user).toMatchObject({ email: '', accountName: wallet.address });
  expect(await outcomeOf(post('web3', signed))).toBe('400 sign_in_expired');
  expect(await outcomeOf(post('web3', newWallet().signed((await wallet.answer(client)).message)))).toBe(
    '400 signature_invalid',
  );
  expect(await outcomeOf(post('web3/message', { chain: 'solana', address: '0xabc' }))).toBe('400 address_invalid');
  const late = await wallet.answer(client);
  await site.expire('tickets');
  expect(await outcomeOf(post('web3', late))).toBe('400 sign_in_expired');
});

test("a passkey's answer is refused if it is replayed, late, made for another site, or its passkey is gone", async () => {
  const [owner, passkey] = [await site.signUp(), newPasskey(server.settings.PUBLIC_URL)];
  const { id } = await passkey.addTo(owner);
  const signIn = (response) => outcomeOf(post('passkeys/login', { response }));
  const response = await passkey.answer(owner);
  expect([await signIn(response), await signIn(response), await signIn({})]).toEqual([
    '200',
    '400 sign_in_expired',
    '400 sign_in_expired',
  ]);
  expect(await signIn(await passkey.answer(owner, { origin: 'https://other.example' }))).toBe('401 passkey_invalid');
  const forged = await newPasskey(server.settings.PUBLIC_URL).answer(owner);
  expect(await signIn({ ...forged, id: response.id, rawId: response.id })).toBe('401 passkey_invalid');
  const late = await passkey.answer(owner);
  await site.expire('tickets');
  expect(await signIn(late)).toBe('400 sign_in_expired');
  expect((await securityOf(owner)).passkeys).toMatchObject([{ name: 'Safari on iOS', lastUsedAt: expect.any(String) }]);
  expect(await outcomeOf((await site.signUp()).delete(`/api/auth/passkeys/${id}`))).toBe('404 passkey_not_found');
  await owner.must('DELETE', `/api/auth/passkeys/${id}`);
  expect(await signIn(await passkey.answer(owner))).toBe('401 passkey_invalid');
  expect(await site.noticesTo(owner)).toEqual(['A passkey was added', 'A passkey was removed']);
});

describe('linked identities', () => {
  test("have the specification's three errors, which leave the session alone", async () => {
    const wallet = newWallet();
    const [owner, other] = [
      await site.signUpWith(post('web3', await wallet.answer(new Client(server)))),
      await site.signUp(),
    ];
    const [{ id }] = (await securityOf(owner)).identities;
    const { phone } = await site.linkPhone(other);
    expect(await outcomeOf(other.post('/api/auth/identities', { web3: await wallet.answer(other) }))).toBe(
      '409 identity_already_exists',
    );
    expect(await outcomeOf((await site.linkPhone(owner, phone)).answer)).toBe('409 identity_already_exists');
    expect(await outcomeOf(other.delete(`/api/auth/identities/${id}`))).toBe('404 identity_not_found');
    expect(await outcomeOf(owner.delete(`/api/auth/identities/${id}`))).toBe('409 single_identity_not_deletable');
    expect(await outcomeOf(other.delete('/api/auth/identities/email'))).toBe('403 email_fixed');
    await other.must('DELETE', '/api/auth/identities/phone');
    expect(await outcomeOf(post('login', { phone, password: PASSWORD }))).toBe('401 invalid_credentials');
    expect(await site.noticesTo(other)).toEqual([
      'A phone number was linked to your account',
      'A way to sign in was unlinked from your account',
    ]);

    const { email } = newAccount();
    const code = codeIn(
      await site.services.smtp.mailAfter(email, () => owner.post('/api/auth/identities/code', { email })),
    );
    expect(await outcomeOf(other.post('/api/auth/identities', { email, code }))).toBe('403 code_invalid');
    await owner.must('POST', '/api/auth/identities', { email, code });
    await owner.must('DELETE', `/api/auth/identities/${id}`);
    expect((await securityOf(owner)).identities).toEqual([{ id: 'email', type: 'email', label: email }]);
  });

  test('a new number replaces the old one, even as the only way in', async () => {
    const owner = await site.signUpWith(post('web3', await newWallet().answer(new Client(server))));
    const [wallet] = (await securityOf(owner)).identities;
    const old = await site.linkPhone(owner);
    await owner.must('DELETE', `/api/auth/identities/${wallet.id}`);
    const code = codeIn(await site.texted(old.phone));
    const { phone } = await site.linkPhone(owner);
    expect((await securityOf(owner)).identities).toEqual([{ id: 'phone', type: 'phone', label: phone }]);
    expect(await outcomeOf(post('verify', { phone: old.phone, code }))).toBe('401 code_invalid');
    expect(await outcomeOf(owner.post('/api/auth/identities/code', { phone }))).toBe('409 identity_already_exists');
  });

  test('a passkey of a former host name, or a number that is no longer texted, is no way in', async () => {
    const owner = await site.signUpWith(post('web3', await newWallet().answer(new Client(server))));
    const [wallet] = (await securityOf(owner)).identities;
    const { id: _id } = await newPasskey(server.settings.PUBLIC_URL).addTo(owner);
    const unlink = () => outcomeOf(owner.delete(`/api/auth/identities/${wallet.id}`));
    await site.change('credentials', { _id, host: 'localhost' }, { $set: { host: 'former.example' } });
    await site.change('accounts', { _id: owner.user.id }, { $set: { phone: '+33612345678' } });
    expect(await unlink()).toBe('409 single_identity_not_deletable');
    // As earlier versions stored it.
    await site.change('credentials', { _id }, { $unset: { host: true } });
    expect(await unlink()).toBe('204');
  });

  test('of the last ways in, removed all at once, one stays', async () => {
    const owner = await site.signUpWith(post('web3', await newWallet().answer(new Client(server))));
    await linkSso(owner, newLogin());
    await site.linkPhone(owner);
    const passkey = await newPasskey(server.settings.PUBLIC_URL).addTo(owner);
    const paths = [
      ...(await securityOf(owner)).identities.map(({ id }) => `identities/${id}`),
      `passkeys/${passkey.id}`,
    ];
    const outcomes = await Promise.all(paths.map((path) => outcomeOf(owner.delete(`/api/auth/${path}`))));
    expect(outcomes.sort()).toEqual(['204', '204', '204', '409 single_identity_not_deletable']);
  });
});

describe('changing the address', () => {
  const codeFor = async (client, email) =>
    codeIn(await site.services.smtp.mailAfter(email, () => client.must('POST', '/api/auth/email/code', { email })));

  test('takes a code from the new one, ends other sessions and old links, and tells both', async () => {
    const [owner, other] = [await site.signUp(), await site.signUp()];
    const [before, email] = [owner.user.email, newAccount().email];
    const phone = await logIn(server, before);
    const token = linkTokenIn(await site.mailed('recover', before));
    const change = (client, body) => outcomeOf(client.post('/api/auth/email', body));
    const taken = { email: other.user.email, code: await codeFor(owner, other.user.email) };
    const wanted = { email, code: await codeFor(owner, email) };
    expect([
      await change(owner, taken),
      await change(owner, { email, code: '1' }),
      await change(phone, wanted),
      await change(owner, wanted),
      await change(owner, wanted),
    ]).toEqual(['409 email_taken', '403 code_invalid', '403 code_invalid', '204', '204']);

    expect((await owner.must('GET', '/api/auth/user')).email).toBe(email);
    expect((await phone.get('/api/auth/user')).status).toBe(401);
    expect(await outcomeOf(post('reset', { token, password: 'another one' }))).toBe('400 link_expired');
    expect((await post('login', { email: before, password: PASSWORD })).status).toBe(401);
    await server.jobsDone();
    for (const to of [before, email])
      expect(
        site.services.smtp.mailTo(to).filter(({ subject }) => subject.endsWith('address was changed')),
      ).toMatchObject([{ text: expect.stringContaining(email) }]);
  });

  test('by the operator ends every session and socket, and tells both', async () => {
    const owner = await site.signUp();
    const [before, email] = [owner.user.email, newAccount().email];
    const { socket } = await listen(server, { token: owner.token });
    expect(await server.run('user', 'set-email', before, email)).toMatchObject({ code: 0 });
    expect((await owner.get('/api/auth/user')).status).toBe(401);
    await eventually(() => expect(socket.connected).toBe(false));
    await server.jobsDone();
    for (const to of [before, email])
      expect(site.services.smtp.mailTo(to).at(-1).subject).toMatch('address was changed by the operator');
    await logIn(server, email);

    const mistyped = newAccount();
    await post('register', mistyped);
    await server.run('user', 'set-email', mistyped.email, `right.${mistyped.email}`);
    await logIn(server, `right.${mistyped.email}`);
    expect(site.services.smtp.mailTo(mistyped.email)).toHaveLength(1);
  });
});

test('a domain in Unicode and in punycode is one account, and a stored typo still signs in', async () => {
  const { username } = newAccount();
  const [unicode, punycode] = [`${username}@bücher.example`, `${username}@xn--bcher-kva.example`];
  const register = (email) => post('register', newAccount({ email }));
  expect([(await register(unicode)).status, await outcomeOf(register(punycode))]).toEqual([201, '409 email_taken']);
  expect((await register('fan.@example.com')).body.message).toMatch('a dot just before the @');

  // As format 2 let them be stored: a typo, and a second account for one mailbox.
  for (const email of [`${username}.@example.com`, unicode]) {
    const { id } = (await site.signUp()).user;
    await site.change('accounts', { _id: id }, { $set: { email, emailKey: email } });
    expect((await logIn(server, email)).user.id).toBe(id);
  }
  expect(await outcomeOf(post('login', { email: punycode, password: PASSWORD }))).toBe('403 email_unconfirmed');
});

describe('reauthentication', () => {
  test('is needed for each change, once the sign-in is old', async () => {
    const owner = await site.signUp();
    await owner.must('DELETE', '/api/auth/password');
    await site.age(owner);
    const changes = [
      ['POST', 'auth/factors', { type: 'totp' }],
      ['POST', 'auth/factors/any/verify', { code: '1' }],
      ['POST', 'auth/factors/any/recovery-codes'],
      ['DELETE', 'auth/factors/any'],
      ['POST', 'auth/passkeys/options'],
      ['DELETE', 'auth/passkeys/any'],
      ['POST', 'auth/identities/code', { phone: newPhone() }],
      ['POST', 'auth/email/code', { email: 'new@example.com' }],
      ['POST', 'auth/identities/authorize', { provider: 'acme' }],
      ['POST', 'auth/identities', { web3: await newWallet().answer(owner) }],
      ['DELETE', 'auth/identities/any'],
      ['POST', 'auth/password', { password: 'another one' }],
      ['DELETE', 'auth/password'],
      ['DELETE', `pages/${owner.user.pageId}`],
      ['DELETE', 'account', {}],
    ];
    for (const [method, path, body] of changes)
      expect([path, await outcomeOf(owner.request(method, `/api/${path}`, body))]).toEqual([
        path,
        '403 reauthentication_required',
      ]);
    const mail = await site.services.smtp.mailAfter(owner.user.email, () =>
      owner.post('/api/auth/reauthenticate/code', { via: 'email' }),
    );
    await owner.must('POST', '/api/auth/reauthenticate', { via: 'email', code: codeIn(mail) });
    await owner.must('DELETE', '/api/account', {});
    expect(await site.noticesTo(owner)).toContain('Your account was deleted');
  });

  test("takes each of the account's own methods, and nobody else's", async () => {
    async function equipped() {
      const [client, passkey, wallet] = [await site.signUp(), newPasskey(server.settings.PUBLIC_URL), newWallet()];
      const { phone } = await site.linkPhone(client);
      await passkey.addTo(client);
      await client.must('POST', '/api/auth/identities', { web3: await wallet.answer(client) });
      await linkSso(client, client.user.username);
      const { recoveryCodes } = await addFactor(client);
      const send = () => client.post('/api/auth/reauthenticate/code', { via: 'phone' });
      const evidence = async (browser) => [
        { code: recoveryCodes.pop() },
        { via: 'phone', code: codeIn(await site.services.sms.textAfter(phone, send)) },
        { passkey: await passkey.answer(browser) },
        { web3: await wallet.answer(browser) },
        { sso: await visitProvider(browser, client.user.username, { route: 'reauthenticate/authorize' }) },
      ];
      return { client, evidence };
    }
    const [{ client, evidence }, stranger] = [await equipped(), await equipped()];
    async function outcomes(body) {
      await site.age(client);
      return [
        (await client.post('/api/auth/reauthenticate', body)).status,
        (await client.post('/api/auth/passkeys/options')).status,
      ];
    }
    for (const body of [{ password: 'wrong' }, ...(await stranger.evidence(client))])
      expect(await outcomes(body)).toEqual([403, 403]);
    for (const body of [{ password: PASSWORD }, ...(await evidence(client))])
      expect(await outcomes(body)).toEqual([204, 200]);
    await client.must('POST', '/api/auth/password', { password: 'another one' });
  });
});

test('devices are listed, and signed out one by one or all but this one', async () => {
  const owner = await site.signUp();
  const [second, third] = [await logIn(server, owner.user.email), await logIn(server, owner.user.email)];
  const devices = await second.must('GET', '/api/auth/sessions');
  expect(devices.map(({ name, isCurrent }) => [name, isCurrent])).toEqual(
    [true, false, false].map((isCurrent) => ['Safari on iOS', isCurrent]),
  );
  const statuses = () =>
    Promise.all([owner, second, third].map(async (client) => (await client.get('/api/auth/user')).status));
  expect(await outcomeOf((await site.signUp()).delete(`/api/auth/sessions/${devices[0].id}`))).toBe(
    '404 session_not_found',
  );
  await owner.must('DELETE', `/api/auth/sessions/${devices[0].id}`);
  expect(await statuses()).toEqual([200, 401, 200]);
  await owner.must('POST', '/api/auth/logout-others');
  expect(await statuses()).toEqual([200, 401, 401]);
  expect(await site.noticesTo(owner)).toEqual(['A device was signed out', 'All devices but one were signed out']);
});
