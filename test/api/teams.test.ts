import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import { Client, newAccount, PASSWORD, publishedPage, signUp } from '../support/client';
import { halves } from '../support/pictures';
import { listen } from '../support/socket';
import { addMember, invite, joinAs, keyOf, on, outcomeOf } from '../support/team';
import { useSharedServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useSharedServer();

const accept = (client, { token }, headers = {}) =>
  outcomeOf(client.post('/api/invitations/accept', { token }, headers));
const rolesOn = async (member) => (await member.must('GET', '/api/page/members')).map(({ role }) => role);
const pathOf = ({ user }) => `/api/page/members/${user.id}`;
const GONE = '404 invitation_not_found';

test('an invitation says what it gives, and works once however many try at the same time', async () => {
  const [owner, ...others] = await Promise.all(times(4, () => signUp(server)));
  const invitation = await invite(owner, 'editor', { email: 'Theo@example.com' });
  expect(invitation).toMatchObject({ url: `${server.url}/invitation#token=${invitation.token}`, mailSent: false });
  expect(await new Client(server).must('POST', '/api/invitations/check', { token: invitation.token })).toMatchObject({
    username: owner.user.username,
    role: 'editor',
    maySignUp: true,
  });

  expect(await accept(owner, invitation)).toBe('409 already_member');
  const key = { 'idempotency-key': randomUUID() };
  const outcomes = await Promise.all(others.map((other) => accept(other, invitation, key)));
  expect(outcomes.toSorted()).toEqual(['200', GONE, GONE]);
  const winner = others[outcomes.indexOf('200')];
  expect([await accept(winner, invitation, key), await accept(winner, invitation)]).toEqual(['200', GONE]);
  expect(await rolesOn(owner)).toEqual(['owner', 'editor']);
  expect(await owner.must('GET', '/api/page/invitations')).toEqual([]);
  // Their own page is still the one that they get by default.
  expect((await winner.page()).id).toBe(winner.user.pageId);
});

test('an invitation ends when it expires, is withdrawn, or its sender stops being an owner', async () => {
  const [owner, guest] = [await signUp(server), await signUp(server)];
  const partner = await joinAs(owner, 'owner');
  const resend = () => owner.post('/api/page/invitations', { role: 'owner' }, { 'idempotency-key': 'once' });
  const [expired, withdrawn, orphaned] = [
    await invite(owner, 'owner'),
    (await resend()).body,
    await invite(partner, 'owner'),
  ];

  await server.withDatabase((db) =>
    db.collection('invitations').updateOne({ _id: expired.id }, { $set: { expiresAt: new Date() } }),
  );
  await guest.must('DELETE', `/api/page/invitations/${withdrawn.id}`);
  expect(await owner.must('GET', '/api/page/invitations')).toMatchObject([
    { token: withdrawn.token },
    { id: orphaned.id },
  ]);
  await owner.must('DELETE', `/api/page/invitations/${withdrawn.id}`);
  expect((await resend()).body.token).toBe(withdrawn.token);
  await owner.must('PATCH', pathOf(partner), { role: 'editor' });

  for (const invitation of [expired, withdrawn, orphaned, { token: withdrawn.id }])
    expect(await accept(guest, invitation)).toBe(GONE);
});

test('someone invited signs up without a page, and a refused sign-up leaves the invitation unused', async () => {
  const owner = await signUp(server);
  const { token } = await invite(owner, 'analyst');
  const { email } = newAccount();
  const join = (fields) =>
    outcomeOf(new Client(server).post('/api/auth/join', { token, email, password: PASSWORD, ...fields }));
  expect(await join({ email: owner.user.email })).toBe('409 email_taken');
  expect(await join({ password: 'short' })).toBe('400 password_too_short');

  const guest = await new Client(server).signIn('/api/auth/join', { token, email, password: PASSWORD });
  expect(await guest.must('GET', '/api/pages')).toMatchObject([{ id: owner.user.pageId, role: 'analyst' }]);
  expect(await join({ email: `2${email}` })).toBe(GONE);
  expect(await outcomeOf(guest.post('/api/keys', { name: 'More', access: 'write' }))).toBe('403 role_forbids');

  await guest.must('DELETE', pathOf(guest));
  expect((await guest.must('POST', '/api/auth/refresh')).user).toMatchObject({ email, pageId: '', username: '' });
  expect(await guest.must('GET', '/api/pages/overview')).toEqual([]);
});

test('a page can be handed over, and keeps an owner even when two step down at once', async () => {
  const owner = await signUp(server);
  const heir = await joinAs(owner, 'analyst');
  expect(await outcomeOf(owner.delete(pathOf(owner)))).toBe('409 last_owner');
  expect(await outcomeOf(owner.patch(pathOf(owner), { role: 'editor' }))).toBe('409 last_owner');

  await owner.must('POST', '/api/page/handover', { userId: heir.user.id });
  expect(await rolesOn(owner)).toEqual(['editor', 'owner']);
  expect(await outcomeOf(owner.patch('/api/page', { username: newAccount().username }))).toBe('403 role_forbids');
  await owner.must('PATCH', '/api/page', { username: owner.user.username, bio: 'Still editing' });

  await heir.must('PATCH', pathOf(owner), { role: 'owner' });
  const outcomes = await Promise.all([owner, heir].map((each) => outcomeOf(each.delete(pathOf(each)))));
  expect(outcomes.sort()).toEqual(['204', '409 last_owner']);
});

test('a team has at most 50 members and open invitations', async () => {
  const owner = await signUp(server);
  for (let count = 1; count < 50; count++) await invite(owner, 'analyst');
  expect((await owner.post('/api/page/invitations', { role: 'analyst' })).body.message).toMatch(/at most 50/);
});

test('an open socket hears of a page from joining until removal, and keys do not come back with their member', async () => {
  const [{ owner, pageId, visitor }, theo] = [await publishedPage(server), await signUp(server)];
  await server.caughtUp();
  const [{ socket, messages }, witness] = [
    await listen(server, { token: theo.token }),
    await listen(server, { token: owner.token }),
  ];
  const heard = (name, all = messages) => eventually(() => expect(all).toContainEqual([name, { pageId }]));

  const member = await addMember(owner, theo, 'editor');
  const key = await keyOf(member, 'write');
  expect(await owner.must('GET', '/api/keys')).toEqual([]);
  await owner.addLink();
  for (const name of ['members:changed', 'page:changed']) await heard(name);

  messages.length = witness.messages.length = 0;
  await owner.must('DELETE', pathOf(theo));
  await Promise.all([owner.addLink(), visitor.track(pageId)]);
  for (const name of ['page:changed', 'traffic:changed']) await heard(name, witness.messages);
  // Messages arrive in order, so this one shows that no other is on its way.
  await theo.addLink();
  await eventually(() => expect(messages).toHaveLength(2));
  expect(messages).toEqual([
    ['members:changed', { pageId }],
    ['page:changed', { pageId: theo.user.pageId }],
  ]);

  await addMember(owner, theo, 'editor');
  expect(await outcomeOf(key.get('/api/page'))).toBe('401 key_invalid');
  for (const each of [socket, witness.socket]) each.close();
});

test('an import that is still being sent when its sender is removed adds nothing', async () => {
  const owner = await signUp(server);
  const editor = await joinAs(owner, 'editor');
  const key = await keyOf(editor, 'write');
  const file = new PassThrough();
  const headers = { authorization: `Bearer ${key.token}` };
  const answer = fetch(`${server.url}/api/import?apply=true`, {
    method: 'POST',
    headers,
    body: file,
    duplex: 'half',
  } as never);
  file.write('Video https://vimeo.com/1\n');
  // The key's first use shows that the guard has let the request in.
  await eventually(async () => expect((await editor.must('GET', '/api/keys'))[0].lastUsedAt).not.toBeNull());

  await owner.must('DELETE', pathOf(editor));
  file.end();
  expect((await answer).status).toBe(404);
  expect((await owner.page()).links).toEqual([]);
});

test("no member's visit counts, and only members see an unpublished page's pictures", async () => {
  const { owner, pageId } = await publishedPage(server);
  const [member, stranger] = [await addMember(owner, await signUp(server), 'analyst'), await signUp(server)];
  const browserOf = ({ cookies }) => Object.assign(new Client(server), { cookies });
  for (const client of [member, browserOf(member), browserOf(owner), browserOf(stranger)]) await client.track(pageId);
  expect((await member.stats()).totalViews).toBe(1);

  const { id } = await owner.must('POST', '/api/pictures', await halves(8, 8).png().toBuffer());
  await owner.must('PATCH', '/api/page', { isPublished: false });
  const statusFor = async (client) => (await browserOf(client).get(`/pictures/${id}.webp`)).status;
  expect([await statusFor(member), await statusFor(stranger)]).toEqual([200, 404]);
  await owner.must('DELETE', pathOf(member));
  expect(await statusFor(member)).toBe(404);
});

test('history says who made each change, and the log keeps only their id', async () => {
  const owner = await signUp(server);
  const editor = await joinAs(owner, 'editor');
  // Two people may pick the same key for different actions.
  for (const each of [owner, editor])
    await each.post('/api/links', { title: 'Tour', url: 'a.example' }, { 'idempotency-key': '1' });
  const actorsFor = async (client) => (await client.must('GET', '/api/history')).changes.map(({ actor }) => actor);
  const named = ({ user: { id, email } }) => ({ id, email, accountName: email });

  expect(await actorsFor(owner)).toEqual([editor, owner, owner].map(named));
  expect((await actorsFor(await keyOf(owner, 'read')))[0]).toEqual({
    id: editor.user.id,
    email: null,
    accountName: null,
  });
  const log = await owner.must('GET', '/api/events/export');
  expect(log).toContain(`"actor":"${editor.user.id}"`);
  expect(log).not.toContain('@example.com');

  await editor.must('DELETE', '/api/account', { password: PASSWORD, pageIds: [] });
  expect((await actorsFor(owner))[0]).toEqual({ id: editor.user.id, email: null, accountName: null });
  expect((await owner.page()).links).toHaveLength(2);
});

test('a form cannot overwrite a value that its author has not seen, but can change the fields beside it', async () => {
  const { owner, link } = await publishedPage(server);
  const editor = await joinAs(owner, 'editor');
  const icon = await owner.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
  const same = (fields) => fields;

  for (const [path, wrap, field, seen, theirs, mine, beside] of [
    ['/api/page', same, 'bio', '', 'Theirs', 'Mine', { displayName: 'Band' }],
    [`/api/links/${link.id}`, same, 'title', 'Prints', 'Theirs', 'Mine', { description: 'New' }],
    [`/api/social-links/${icon.id}`, same, 'username', 'mira', 'theirs', 'mine', { isActive: false }],
    [
      '/api/theme',
      (customSettings) => ({ customSettings }),
      'backgroundColor',
      null,
      '#111111',
      '#222222',
      { fontFamily: 'Lato' },
    ],
  ] as const) {
    const save = (client, value, expected) =>
      outcomeOf(client.patch(path, { ...wrap({ [field]: value }), expected: { [field]: expected } }));
    expect(await save(editor, theirs, seen)).toBe('200');
    expect(await save(owner, mine, seen)).toBe('409 changed_meanwhile');
    expect(await save(owner, theirs, seen)).toBe('200');
    await owner.must('PATCH', path, { ...wrap(beside), expected: { [field]: seen } });
    expect(await save(owner, mine, theirs)).toBe('200');
  }
  expect((await owner.patch('/api/page', { bio: 'x', expected: { boi: '' } })).body.message).toMatch(/expected.boi/);
});

test('MCP can name the page, and offers a demoted member no tool that edits', async () => {
  const [owner, theo] = [await signUp(server), await signUp(server)];
  const key = await keyOf(await addMember(owner, theo, 'editor'), 'write');
  const rpc = async (method, params = {}, client = key) =>
    (
      await client.post(
        '/mcp',
        { jsonrpc: '2.0', id: 1, method, params },
        { accept: 'application/json, text/event-stream' },
      )
    ).body.result;
  const setBio = (page, client = key) =>
    rpc('tools/call', { name: 'update_profile', arguments: { page, bio: page } }, client);

  expect(await setBio(theo.user.username)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('another page') }],
  });
  await setBio(owner.user.username.toUpperCase(), on(key, owner.user.pageId));
  expect([(await owner.page()).bio, (await theo.page()).bio]).toEqual([owner.user.username.toUpperCase(), '']);

  await owner.must('PATCH', pathOf(theo), { role: 'analyst' });
  expect((await rpc('tools/list')).tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  expect(await setBio(owner.user.pageId)).toMatchObject({ isError: true });
});
