import { networkOf } from '@backend/platform/http/rate-limit';
import { Client, logIn, newAccount, PASSWORD } from '../support/client';
import { Server } from '../support/server';
import { tokenIn } from '../support/smtp';
import { invite, joinAs, on, outcomeOf } from '../support/team';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const METRICS_TOKEN = 'a-token-of-some-length';
const server = useServer({
  SIGNUPS: 'closed',
  INVITED_SIGNUPS: 'on',
  OPERATOR_CONTACT: 'help@example.com',
  RATE_LIMITS: 'on',
  TRUST_PROXY: 1,
  METRICS_TOKEN,
});
const visitor = new Client(server);
const user = (...args) => server.run('user', ...args);
const login = (email) => visitor.post('/api/auth/login', { email, password: PASSWORD });

test('with sign-ups closed, the operator makes and manages an account', async () => {
  expect(await visitor.post('/api/auth/register', newAccount())).toMatchObject({
    status: 403,
    body: { message: 'This site does not take sign-ups. Ask help@example.com for an account.' },
  });
  const { stdout: link } = await user('create', 'Mira', 'mira@example.com', '--name', 'Mira Sample');
  const owner = await new Client(server).signIn('/api/auth/reset', { token: tokenIn(link), password: PASSWORD });
  await owner.addLink();
  await owner.publish();
  const pageShows = (text) => eventually(async () => expect((await visitor.get('/u/mira')).body).toContain(text));

  await user('badge', 'mira');
  await pageShows('aria-label="Verified"');
  await user('set-email', 'mira', 'new@example.com');
  expect([(await login('mira@example.com')).status, (await login('new@example.com')).status]).toEqual([401, 200]);

  await server.withDatabase((db) => db.collection('accounts').updateOne({}, { $set: { isUnconfirmed: true } }));
  await user('block', 'new@example.com');
  await pageShows('Profile not found');
  expect([(await owner.get('/api/page')).status, (await login('new@example.com')).body.code]).toEqual([
    401,
    'account_blocked',
  ]);
  expect((await user('list')).stdout).toMatch(
    /^Mira\s+new@example\.com\s+\S+\s+published, unconfirmed, verified, blocked$/m,
  );

  await Promise.all([user('block', 'mira', '--remove'), user('confirm', 'mira'), user('badge', 'mira', '--remove')]);
  await pageShows('Mira Sample');
  await logIn(server, 'new@example.com');
  expect(await user('delete', 'mira')).toMatchObject({ code: 2, stderr: expect.stringContaining('Add --yes') });
  expect(JSON.parse((await user('list', '--json')).stdout).users).toMatchObject([
    { isConfirmed: true, isVerified: false, isBlocked: false },
  ]);

  expect((await user('delete', 'mira', '--yes')).code).toBe(0);
  await pageShows('Profile not found');
  expect((await login('new@example.com')).status).toBe(401);
}, 120_000);

test('the operator makes pages and teams, and someone invited gets an account but no page of their own', async () => {
  const page = async (...args) => JSON.parse((await server.run('page', ...args, '--json')).stdout);
  const { stdout: link } = await user('create', 'agency', 'agency@example.com');
  const owner = await new Client(server).signIn('/api/auth/reset', { token: tokenIn(link), password: PASSWORD });
  await owner.addLink();
  const client = on(owner, (await page('create', 'client', 'agency', '--copy-from', 'agency')).pageId);
  await client.publish();
  await user('create', 'rival', 'rival@example.com');
  expect((await page('create', 'copy', 'rival', '--copy-from', 'agency')).error.message).toMatch(/is not a member/);

  const guest = await joinAs(owner, 'owner');
  expect(guest.user.mayCreatePages).toBe(false);
  expect(await outcomeOf(guest.post('/api/pages', { username: 'mine', displayName: 'Mine' }))).toBe(
    '403 signups_closed',
  );
  const { token } = await invite(owner, 'editor');

  const [unclear, lastOwner] = await Promise.all([
    user('block', 'agency'),
    page('member', 'client', 'agency@example.com', 'none'),
    page('member', 'client', guest.user.email, 'analyst'),
  ]);
  expect([unclear.code, unclear.stderr, lastOwner.error.code]).toEqual([
    2,
    expect.stringContaining('several owners'),
    'last_owner',
  ]);
  const [{ pages }, { stderr: warning }] = await Promise.all([
    page('list', '--user', guest.user.email),
    user('delete', 'agency@example.com'),
    user('block', 'agency@example.com'),
  ]);
  expect(pages).toMatchObject([
    { username: 'agency', members: [{ role: 'owner' }, { role: 'owner' }] },
    { username: 'client', members: [{ email: 'agency@example.com' }, { email: guest.user.email, role: 'analyst' }] },
  ]);
  expect(warning).toContain('the pages that it alone owns: client.');
  const statesNow = async () => (await guest.must('GET', '/api/pages')).map(({ state }) => state);
  expect(await statesNow()).toEqual(['draft', 'blocked']);

  // The list must not show an analyst under a name that other commands take for the page's owner.
  await page('member', 'agency', guest.user.email, 'analyst');
  const { users } = JSON.parse((await user('list', '--json')).stdout);
  expect(users.find(({ id }) => id === guest.user.id)).toMatchObject({ username: '', pageCount: 2 });
  expect((await user('confirm', 'client')).stdout).toContain('client (agency@example.com) is confirmed');
  expect(await outcomeOf(visitor.post('/api/invitations/check', { token }))).toBe('404 invitation_not_found');

  await Promise.all([page('delete', 'client', '--yes'), page('block', 'agency')]);
  expect(await statesNow()).toEqual(['blocked']);
}, 120_000);

test('metrics need their token, name no page, and do not exist without one', async () => {
  await visitor.get('/u/somebody');
  expect((await visitor.get('/metrics', { authorization: 'Bearer wrong' })).status).toBe(401);
  const { body } = await visitor.get('/metrics', { authorization: `Bearer ${METRICS_TOKEN}` });
  expect(body).toMatch(/linkfold_projection_running\{projection="traffic"\} 1/);
  expect(body).toMatch(/_count\{method="GET",route="\/u\/:username",status="404"\} \d/);
  expect(body).not.toContain('somebody');

  const plain = await Server.start();
  const answer = await new Client(plain).get('/metrics').finally(() => plain.stop());
  expect(answer.status).toBe(404);
  expect(Object.fromEntries(answer.headers)).toMatchObject({
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
  expect(answer.headers.has('strict-transport-security')).toBe(false);
});

test('sign-ups are limited for each network, after 500', async () => {
  const from = async (address) =>
    (await visitor.post('/api/auth/register', newAccount(), { 'x-forwarded-for': address })).status;
  for (let sent = 0; sent < 500; sent += 50) {
    expect(await Promise.all(times(50, (n) => from(`2001:db8::${n + 1}`)))).not.toContain(429);
  }
  expect(await from('2001:db8:0:0:ffff::1')).toBe(429);
  expect(await from('2001:db8:0:1::1')).not.toBe(429);
});

test('an IPv4 address is a network of its own', () => {
  expect(['192.0.2.1', '::ffff:192.0.2.1'].map(networkOf)).toEqual(['192.0.2.1', '::ffff:192.0.2.1']);
});
