import { Client, logIn, newAccount, PASSWORD, signUp } from '../support/client';
import { useServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useServer({ RATE_LIMITS: 'on' });
const register = (fields = {}) => new Client(server).post('/api/auth/register', newAccount(fields));
const login = (email, password) => new Client(server).post('/api/auth/login', { email, password });
const withCookies = (cookies) => Object.assign(new Client(server), { cookies: new Map(cookies) });

describe('registration', () => {
  test('gives a token, a user and a draft page in the browser time zone', async () => {
    const { status, body, headers } = await register({
      username: ' NovaRay ',
      displayName: ' Nova ',
      timeZone: 'US/Central',
    });
    expect(status).toBe(201);
    expect(body.user).toMatchObject({ username: 'NovaRay', displayName: 'Nova', isVerified: false });
    expect(headers.getSetCookie()[0]).toMatch(/^linkfold_refresh=.*Path=\/api\/auth; HttpOnly; SameSite=Strict/);
    // Short links, forms and orders all ask whether their visitor is a member.
    expect(headers.getSetCookie()[1]).toMatch(/^linkfold_owner=.*Path=\/; HttpOnly; SameSite=Lax/);

    const page = await Object.assign(new Client(server), { token: body.accessToken }).page();
    expect(page).toMatchObject({ version: 1, isPublished: false, timeZone: 'US/Central', links: [], socialLinks: [] });
    expect(page.settings).toEqual({
      autoSort: 'off',
      isInDirectory: false,
      theme: 'default',
      backgroundColor: '#ffffff',
      buttonStyle: 'rounded',
      fontFamily: 'Inter',
      analyticsEnabled: true,
      visitorId: 'stored',
    });
  });

  test('stores an argon2id hash, and puts neither it nor the address in the log', async () => {
    const owner = await signUp(server);
    const { user } = owner;
    await server.withDatabase(async (db) => {
      expect((await db.collection('accounts').findOne({ _id: user.id })).passwordHash).toMatch(/^\$argon2id\$/);
    });
    const events = await owner.must('GET', '/api/events/export');
    expect(events).toContain('PageCreated');
    expect(events).not.toMatch(/argon2|@example\.com/);
  });

  test.each([
    [{ username: '♾️' }, 'Username can only contain letters, numbers, and underscores'],
    [{ username: 'x'.repeat(31) }, 'Username must be at most 30 characters'],
    [{ displayName: ' ' }, 'Please fill in all fields'],
    [{ email: '' }, 'Please fill in all fields'],
    [{ email: undefined }, 'You must provide either an email or phone number and a password'],
    [{ email: 'nobody' }, 'Please enter a valid email address'],
    [{ password: '12345' }, 'Password must be at least 6 characters long'],
  ])('refuses %j', async (fields, message) => {
    expect(await register(fields)).toMatchObject({ status: 400, body: { statusCode: 400, message } });
  });

  test('of 20 simultaneous registrations of one username, one wins and the rest leave nothing behind', async () => {
    const accounts = times(20, (n) => newAccount({ username: n % 2 ? 'Popular' : 'popular' }));
    const results = await Promise.all(accounts.map(register));
    expect(results.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(results.filter(({ body }) => body.code === 'username_taken')).toHaveLength(19);

    const loser = accounts[results.findIndex(({ status }) => status === 409)];
    expect((await register({ email: loser.email })).status).toBe(201);
  });

  test('a taken e-mail address, in any case, is refused and holds no username', async () => {
    const { user } = await signUp(server);
    expect(await register({ username: 'spare', email: user.email.toUpperCase() })).toMatchObject({
      status: 409,
      body: { code: 'email_taken' },
    });
    expect((await register({ username: 'spare' })).status).toBe(201);
  });
});

describe('signing in', () => {
  test('ignores the case of the address, and does not say which half was wrong', async () => {
    const { user } = await signUp(server);
    expect(await login(` ${user.email.toUpperCase()} `, PASSWORD)).toMatchObject({ status: 200, body: { user } });
    const wrongPassword = await login(user.email, 'not this one');
    expect(wrongPassword.status).toBe(401);
    expect((await login('stranger@example.com', PASSWORD)).body).toEqual(wrongPassword.body);
  });

  test('is throttled after ten wrong guesses, parallel ones too, for that account alone', async () => {
    const [target, bystander] = [await signUp(server), await signUp(server)];
    const guesses = await Promise.all(times(15, (n) => login(target.user.email, `guess ${n}`)));
    expect(guesses.map(({ status }) => status).sort()).toEqual([...times(10, () => 401), ...times(5, () => 429)]);

    const refused = await login(target.user.email, PASSWORD);
    expect(refused.body.message).toBe('Too many sign-in attempts. Try again in 15 minutes.');
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(800);
    for (let n = 0; n < 12; n++) expect((await login(bystander.user.email, PASSWORD)).status).toBe(200);
  });
});

describe('sessions', () => {
  test('refreshing rotates the cookie and gives a working token', async () => {
    const owner = await signUp(server);
    const before = owner.cookies.get('linkfold_refresh');
    await owner.signIn('/api/auth/refresh', undefined);
    expect(owner.cookies.get('linkfold_refresh')).not.toBe(before);
    expect((await owner.get('/api/page')).status).toBe(200);
  });

  test('tabs that refresh at once all stay signed in', async () => {
    const { cookies } = await signUp(server);
    const tabs = times(5, () => withCookies(cookies));
    await Promise.all(tabs.map((tab) => tab.signIn('/api/auth/refresh', undefined)));
    expect(new Set(tabs.map((tab) => tab.cookies.get('linkfold_refresh'))).size).toBe(1);
    for (const tab of tabs) expect((await tab.post('/api/auth/refresh')).status).toBe(200);
  });

  test('a long-replaced token ends the session for whoever holds it', async () => {
    const owner = await signUp(server);
    const copy = withCookies(owner.cookies);
    await owner.post('/api/auth/refresh');
    await owner.post('/api/auth/refresh');
    const longAgo = { $set: { 'rotatedAt.$[]': new Date(Date.now() - 60_000) } };
    await server.withDatabase((db) => db.collection('sessions').updateOne({ accountId: owner.user.id }, longAgo));

    expect((await copy.post('/api/auth/refresh')).status).toBe(401);
    expect((await owner.post('/api/auth/refresh')).status).toBe(401);
  });

  test('signing out revokes that session at once, and no other', async () => {
    const laptop = await signUp(server);
    const phone = await logIn(server, laptop.user.email);
    const copy = withCookies(laptop.cookies);

    expect((await laptop.post('/api/auth/logout')).status).toBe(204);
    expect([...laptop.cookies.keys()]).toEqual(['linkfold_known']);
    expect((await copy.post('/api/auth/refresh')).status).toBe(401);
    expect((await copy.post('/api/auth/resume')).status).toBe(204);
    expect((await laptop.get('/api/page')).status).toBe(401);
    expect((await phone.get('/api/page')).status).toBe(200);
  });

  test('altered tokens are refused', async () => {
    const owner = await signUp(server);
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${owner.token.split('.')[1]}.`;
    expect((await owner.get('/api/page', { authorization: `Bearer ${unsigned}` })).status).toBe(401);
    const cookie = owner.cookies.get('linkfold_refresh').replace('.0.', '.1.');
    expect((await withCookies([['linkfold_refresh', cookie]]).post('/api/auth/refresh')).status).toBe(401);
  });
});
