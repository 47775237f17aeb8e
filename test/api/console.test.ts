import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { addEveryKind, onDraft } from '../support/blocks';
import { Client, logIn, newAccount, PASSWORD } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { useEmbedded } from '../support/embedded';
import { useMailSite } from '../support/mail-site';
import { halves } from '../support/pictures';
import { linkfold, Server } from '../support/server';
import { dump } from '../support/site';
import { joinAs, on, outcomeOf } from '../support/team';
import { eventually, times } from '../support/wait';

const site = useMailSite(async () => ({
  OPERATOR_CONTACT: 'abuse@example.com',
  RESERVED_USERNAMES: 'acme',
  RATE_LIMITS: 'on',
  TRUST_PROXY: '1',
}));
const { server, newPage } = site;

const { newFolder } = useEmbedded();

let operator;
beforeAll(async () => {
  ({ owner: operator } = await newPage());
  await server.run('user', 'operator', operator.user.email);
});

const list = async (path) => (await operator.must('GET', `/api/admin/${path}`)).items;
const act = (kind, id, action, fields = {}) => operator.post(`/api/admin/${kind}/${id}/actions`, { action, ...fields });
const ban = (text) => operator.must('POST', '/api/admin/hosts', Buffer.from(text));
const reportsOf = async (pageId, state = 'open') =>
  (await list(`reports?state=${state}`)).filter(({ page }) => page.id === pageId);

test('accounts and pages are found by name, address or domain, as typed', async () => {
  const { owner, email, pageId, path } = await newPage({ displayName: 'Zoë (live)' });
  await act('pages', pageId, 'addDomain', { host: 'bücher.test' });
  await server.caughtUp();
  for (const search of [
    email.toUpperCase(),
    `@${owner.user.username}`,
    server.url + path,
    'zoë (',
    'https://www.Bücher.test/',
    pageId,
  ]) {
    const found = (kind) => list(`${kind}?search=${encodeURIComponent(search)}`);
    expect([search, await found('pages'), await found('accounts')]).toMatchObject([
      search,
      [{ id: pageId, domain: 'xn--bcher-kva.test', members: [{ name: email }] }],
      [{ id: owner.user.id, pages: [{ id: pageId }] }],
    ]);
  }
  expect(await list('accounts?search=.*')).toEqual([]);
});

test('a report shows the page as it was, and blocking tells its owner why and whom to ask', async () => {
  const { owner, email, link, pageId, path, visitor } = await newPage();
  await owner.must('PATCH', `/api/links/${link.id}`, {
    title: 'Sign in to your bank',
    url: 'https://login.phish.example/a',
  });
  expect((await visitor.get(path)).body).toContain(`href="${path}/report"`);
  for (const attempt of ['sent', 'reloaded']) {
    const posted = await visitor.post('/api/reports', `pageId=${pageId}&reason=phishing&details=%3Cb%3EFake`, {
      'content-type': 'application/x-www-form-urlencoded',
    });
    expect([attempt, posted]).toMatchObject([
      attempt,
      { status: 202, body: expect.stringMatching(/<h1[^>]*>Thank you\./) },
    ]);
  }
  expect((await visitor.post('/api/reports', { pageId, reason: 'It took my card' })).status).toBe(202);
  await server.jobsDone();
  for (const to of [operator.user.email, 'abuse@example.com'])
    expect(site.smtp.mailTo(to).filter(({ subject }) => subject.includes(owner.user.username))).toHaveLength(1);

  await owner.must('PATCH', `/api/links/${link.id}`, { title: 'Kittens', url: 'https://kittens.example' });
  const [first, second, ...more] = await reportsOf(pageId);
  expect(more).toEqual([]);
  expect(first).toMatchObject({ reason: 'phishing', details: '<b>Fake', hasChanged: true });
  expect(await operator.must('GET', `/api/admin/reports/${first.id}/page`)).toMatchObject({
    view: { blocks: [{ title: 'Sign in to your bank' }] },
    links: [{ url: 'https://login.phish.example/a' }],
  });
  expect(
    Buffer.from(unzipSync((await owner.get('/api/account/export')).bytes)['records.json']).toString(),
  ).not.toContain('It took my card');

  await operator.must('POST', `/api/admin/reports/${second.id}/dismiss`);
  expect(await reportsOf(pageId)).toHaveLength(1);
  const picture = await owner.must('POST', '/api/pictures', await halves(60, 40).png().toBuffer());
  const mail = await site.smtp.mailAfter(email, () => act('pages', pageId, 'block', { reason: 'Poses as a bank' }));
  expect(mail.text).toMatch(/Poses as a bank.*abuse@example\.com/s);
  expect([(await visitor.get(path)).status, (await owner.page()).blockReason, await reportsOf(pageId)]).toEqual([
    404,
    'Poses as a bank',
    [],
  ]);
  expect(
    await Promise.all([operator, owner].map(async (each) => (await each.get(`/pictures/${picture.id}.webp`)).status)),
  ).toEqual([200, 404]);

  await act('pages', pageId, 'delete');
  expect(await reportsOf(pageId, 'closed')).toMatchObject(times(2, () => ({ isDeleted: true })));
  expect(await dump(server)).not.toContain('Kittens');
});

const report = ({ visitor, pageId }, ip) =>
  visitor.post('/api/reports', { pageId, reason: 'phishing' }, { 'x-forwarded-for': ip });
const registering = (username) => outcomeOf(new Client(server).post('/api/auth/register', newAccount({ username })));

test('an operator who is also the contact hears of a report once, and a blocked one not at all', async () => {
  const [contact, blocked, reported] = [
    await newPage({ email: 'Abuse@example.com' }),
    await newPage(),
    await newPage(),
  ];
  const setOperators = (isOperator) =>
    site.change('accounts', { _id: { $in: [contact.owner.user.id, blocked.owner.user.id] } }, { isOperator });
  await act('accounts', blocked.owner.user.id, 'block');
  await setOperators(true);
  await report(reported, '192.0.2.99');
  await setOperators(false);
  await server.jobsDone();
  const told = (to) => site.smtp.mailTo(to).filter(({ subject }) => subject.includes(reported.owner.user.username));
  expect([[contact.email, 'abuse@example.com'].flatMap(told).length, told(blocked.email).length]).toEqual([1, 0]);
});

test('what was reported outlasts its picture, its page and its account, and leads to whoever takes the name', async () => {
  const reported = await newPage();
  const { owner, pageId } = reported;
  const { id: pictureId } = await owner.must('POST', '/api/pictures', await halves(60, 40).png().toBuffer());
  await owner.must('PUT', '/api/page/picture', { pictureId });
  for (const ip of ['192.0.2.20', '192.0.2.21']) await report(reported, ip);
  await owner.must('PUT', '/api/page/picture', { pictureId: null });
  await owner.must('DELETE', `/api/pictures/${pictureId}`);
  await owner.must('DELETE', '/api/account', { password: PASSWORD });
  const again = await newPage({ username: owner.user.username });

  const rows = await reportsOf(pageId);
  const { username } = owner.user;
  expect(rows).toMatchObject(
    times(2, () => ({ isDeleted: true, page: { username }, successor: { id: again.pageId } })),
  );
  expect(await operator.must('GET', `/api/admin/reports/${rows[0].id}/page`)).toMatchObject({
    view: { pictureId },
    links: [{ title: 'Prints' }],
  });
  const statusFor = async (client) => (await client.get(`/pictures/${pictureId}.webp`)).status;
  expect([await statusFor(operator), await statusFor(again.owner)]).toEqual([200, 404]);
  const { expiresAt } = await server.withDatabase((db) => db.collection('abuseReports').findOne({ pageId }));
  expect(Math.round((expiresAt - Date.now()) / 86_400_000)).toBe(180);

  for (const { id } of rows) await operator.must('POST', `/api/admin/reports/${id}/delete`);
  expect([await reportsOf(pageId), (await list('audit'))[0].action]).toEqual([[], 'report.delete']);
  expect(await outcomeOf(operator.get(`/api/admin/reports/${rows[0].id}/page`))).toBe('404 report_not_found');
});

test("a blocked page's names stay taken, however it gets rid of them, until the operator says otherwise", async () => {
  const [{ owner, pageId }, other] = [await newPage(), await newPage()];
  const names = [owner.user.username, newAccount().username, newAccount().username];
  await owner.must('PATCH', '/api/page', { username: names[1] });
  await act('pages', pageId, 'block');
  await owner.must('PATCH', '/api/page', { username: names[2] });
  await owner.must('DELETE', '/api/account', { password: PASSWORD });
  for (const username of names)
    expect(await outcomeOf(other.owner.patch('/api/page', { username: username.toUpperCase() }))).toBe(
      '409 username_taken',
    );
  expect(await registering(names[0])).toBe('409 username_taken');
  expect((await act('accounts', other.owner.user.id, 'addPage', { username: names[0] })).status).toBe(200);

  await act('pages', other.pageId, 'block');
  await act('pages', other.pageId, 'unblock');
  await act('pages', other.pageId, 'delete');
  expect(await registering(other.owner.user.username)).toBe('201');
});

test.each([
  ['pages', 'accounts'],
  ['accounts', 'pages'],
])("a page's own block outlasts its account's (%s first), and each unblock is mailed", async (...order) => {
  const { owner, email, pageId, path, visitor } = await newPage();
  const ids = { pages: pageId, accounts: owner.user.id };
  for (const kind of order) await act(kind, ids[kind], 'block', { reason: `Of ${kind}` });
  async function unblocking(kind) {
    await server.jobsDone();
    return (await site.smtp.mailAfter(email, () => act(kind, ids[kind], 'unblock'))).subject;
  }

  expect(await unblocking('accounts')).toBe('Your Linkfold account is no longer blocked');
  const { blockReason } = await (await logIn(server, email)).page();
  expect([(await visitor.get(path)).status, blockReason]).toEqual([404, 'Of pages']);
  expect(await unblocking('pages')).toBe(`Your page @${owner.user.username} is no longer blocked`);
  expect((await visitor.get(path)).status).toBe(200);
});

test("an account's block follows who owns its pages", async () => {
  const [{ owner, pageId, path, visitor }, other] = [await newPage(), await newPage()];
  const setOther = (role) => act('pages', pageId, 'setMember', { email: other.email, role });
  async function statusAfter(change) {
    await change;
    await server.jobsDone();
    return (await visitor.get(path)).status;
  }
  const onOwner = (action) => statusAfter(act('accounts', owner.user.id, action));

  await onOwner('block');
  await setOther('owner');
  expect([await onOwner('unblock'), await onOwner('block'), await statusAfter(setOther('editor'))]).toEqual([
    200, 200, 404,
  ]);
  await setOther('owner');
  expect([await onOwner('unblock'), await onOwner('block')]).toEqual([200, 200]);
  expect(await statusAfter(act('accounts', other.owner.user.id, 'delete'))).toBe(404);

  const { body } = await act('accounts', owner.user.id, 'addPage', { username: newAccount().username });
  expect(await list(`pages?search=${body.pageId}`)).toMatchObject([{ state: 'blocked' }]);
});

test("a draft's private link can be reported too, and one network only so often", async () => {
  const { owner, pageId, visitor } = await newPage();
  await owner.must('POST', '/api/draft');
  await onDraft(owner).must('POST', '/api/links', { title: 'Prize', url: 'prize.example' });
  const peek = new URL((await owner.must('GET', '/api/draft')).previewUrl).pathname;
  const [, preview] = /name="preview" value="([^"]+)"/.exec((await visitor.get(`${peek}/report`)).body);
  const outcomes = [];
  for (let n = 0; n < 11; n++)
    outcomes.push(
      await outcomeOf(
        visitor.post('/api/reports', { pageId, preview, reason: 'spam' }, { 'x-forwarded-for': '192.0.2.9' }),
      ),
    );
  expect(outcomes).toEqual([...times(10, () => '202'), '429 too_many_requests']);
  expect(
    (await operator.must('GET', `/api/admin/reports/${(await reportsOf(pageId))[0].id}/page`)).links.map(
      ({ title }) => title,
    ),
  ).toEqual(['Prints', 'Prize']);
  await server.caughtUp();
  expect(await list('links?host=prize.example')).toContainEqual(
    expect.objectContaining({ page: expect.objectContaining({ id: pageId }), linksNow: true, clicks: 0 }),
  );
  expect(await outcomeOf(visitor.post('/api/reports', { pageId: 'nobody', reason: 'spam' }))).toBe(
    '404 page_not_found',
  );
});

test('every page that ever linked to a host is found, with only the clicks that went there', async () => {
  const [past, present] = [await newPage(), await newPage()];
  const click = ({ visitor, pageId }, linkId) => visitor.track(pageId, { type: 'click', linkId });
  const point = (url) => past.owner.must('PATCH', `/api/links/${past.link.id}`, { url });
  await click(past, past.link.id);
  await point('https://a.Traced.example./x');
  await Promise.all(times(2, () => click(past, past.link.id)));
  await point('https://untraced.example');
  await click(past, past.link.id);
  await click(
    present,
    (await present.owner.must('POST', '/api/blocks', { kind: 'text', text: 'See [this](https://traced%2Eexample)' }))
      .id,
  );
  await server.caughtUp();
  expect(await list('links?host=WWW.traced.example')).toMatchObject([
    { page: { id: present.pageId }, linksNow: true, clicks: 1 },
    { page: { id: past.pageId }, linksNow: false, clicks: 2, addresses: ['https://a.Traced.example./x'] },
  ]);
});

test('a ban hides the links that exist and refuses new ones, by every way in, until it is lifted', async () => {
  const { owner, path, visitor } = await newPage();
  const url = 'https://shop.BÄD.example/x';
  const blocks = [
    { kind: 'link', title: 'Old', url },
    { kind: 'text', text: `Go to ${url}` },
    { kind: 'release', title: 'EP', services: [url] },
    { kind: 'dates', dates: [{ day: '2100-01-01', place: 'Oslo', url }] },
    { kind: 'footer', legalUrl: url },
  ];
  for (const block of blocks) await owner.must('POST', '/api/blocks', block);
  await owner.must('POST', '/api/social-links', { platform: 'website', username: url });
  const count = async () => (await visitor.get(path)).body.match(/href="https:\/\/shop\./g)?.length ?? 0;
  expect(await count()).toBe(6);

  expect(await ban('Hosts to ban\r\n\r\nxn--bd-via.example\r\nwww.bäd.example.\r\n')).toEqual({
    added: 1,
    known: 0,
    skipped: 1,
    examples: ['Hosts to ban'],
  });
  expect([await count(), (await owner.page()).bannedHosts]).toEqual([0, ['xn--bd-via.example']]);
  await owner.addLink({ title: 'Still editable' });
  expect((await visitor.get(path)).body).toContain('Still editable');

  const { owner: other, link } = await newPage();
  await other.must('POST', '/api/draft');
  const attempts = [
    ...blocks.map((block) => () => other.post('/api/blocks', block)),
    () => other.post('/api/blocks', { kind: 'contact', givenName: 'Mira', url }),
    () => other.patch(`/api/links/${link.id}`, { url: 'HTTP://bank.example@xn--bd-via.example.:8080' }),
    () => other.post('/api/import?apply=true', Buffer.from(url)),
    () => onDraft(other).request('POST', '/api/links', { title: 'Later', url }),
  ];
  for (const attempt of attempts) expect(await outcomeOf(attempt())).toBe('400 host_banned');

  await operator.must('DELETE', `/api/admin/hosts/${encodeURIComponent('bäd.example')}`);
  expect(await count()).toBe(6);
  expect(await outcomeOf(operator.post('/api/admin/hosts', Buffer.from('no hosts here')))).toBe('400 hosts_required');
});

test('each action on an account does what the command does, and both end up in the audit list', async () => {
  const { owner, email, path, visitor } = await newPage();
  const { id } = owner.user;
  const login = (address = email) => new Client(server).post('/api/auth/login', { email: address, password: PASSWORD });
  const mail = await site.smtp.mailAfter(email, () => act('accounts', id, 'block', { reason: 'Spam' }));
  expect([mail.text, (await login()).body.message]).toEqual(
    times(2, () => expect.stringMatching(/Spam.*abuse@example\.com/s)),
  );
  expect((await visitor.get(path)).status).toBe(404);
  await server.run('user', 'block', '--remove', email);
  expect([(await login()).status, (await visitor.get(path)).status]).toEqual([200, 200]);

  await site.change('accounts', { _id: id }, { isUnconfirmed: true });
  await act('accounts', id, 'confirm');
  const signedIn = await logIn(server, email);
  await act('accounts', id, 'setEmail', { email: `new.${email}` });
  expect((await signedIn.get('/api/page')).status).toBe(401);
  expect((await login(`new.${email}`)).status).toBe(200);
  expect((await act('accounts', id, 'resetLink')).body).toEqual({});
  expect(site.smtp.lastLinkTo(`new.${email}`)).toContain('/auth/reset#');
  expect(await outcomeOf(act('accounts', id, 'removeFactor'))).toBe('404 factor_not_found');
  expect(await outcomeOf(act('accounts', operator.user.id, 'resetLink'))).toBe('403 operator_protected');

  await site.change('sessions', { accountId: operator.user.id }, { startedAt: new Date(0) });
  expect(await outcomeOf(act('accounts', id, 'delete'))).toBe('403 reauthentication_required');
  await operator.must('POST', '/api/auth/reauthenticate', { password: PASSWORD });
  await act('accounts', id, 'delete');
  const by = operator.user.email;
  expect(
    (await list('audit'))
      .slice(0, 6)
      .reverse()
      .map(({ action, operator: name, subject }) => [action, name, subject]),
  ).toEqual(
    [
      ['block', by],
      ['unblock', null],
      ['confirm', by],
      ['setEmail', by],
      ['resetLink', by],
      ['delete', by],
    ].map(([action, name]) => [`account.${action}`, name, `a deleted account (${id})`]),
  );
  expect(await dump(server)).not.toContain(email);
});

test('a link that cannot be mailed is given to the operator, and the new account is in the audit list', async () => {
  const { username, email } = newAccount();
  site.smtp.replies.set(email, '550 5.1.1 No such user');
  const given = { link: expect.stringContaining('/auth/reset#') };
  expect(await operator.must('POST', '/api/admin/accounts', { username, email })).toEqual(given);
  expect((await list('audit'))[0]).toMatchObject({ action: 'account.create', subject: email });
  const [{ id }] = await list(`accounts?search=${email}`);
  expect((await act('accounts', id, 'resetLink')).body).toEqual(given);
});

test("a stranger's links carry nofollow until the page is trusted", async () => {
  const { owner, pageId, path, visitor } = await newPage();
  await addEveryKind(owner);
  await owner.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
  const followed = async () =>
    (await visitor.get(path)).body.match(/<a [^>]*href="http[^>]*>/g).map((tag) => !tag.includes('nofollow ugc'));
  expect(new Set(await followed())).toEqual(new Set([false]));
  await act('pages', pageId, 'trust');
  await act('pages', pageId, 'badge');
  expect([new Set(await followed()), (await owner.page()).isVerified]).toEqual([new Set([true]), true]);
});

test('only the operator gives out a name that poses as the site', async () => {
  const { owner } = await newPage();
  const attempts = [
    new Client(server).post('/api/auth/register', newAccount({ username: 'Admin' })),
    owner.patch('/api/page', { username: 'acme' }),
    owner.post('/api/pages', { username: 'linkfold_help', displayName: 'Help' }),
  ];
  expect(await Promise.all(attempts.map(outcomeOf))).toEqual(times(3, () => '409 username_reserved'));
  const theirs = on(owner, (await act('accounts', owner.user.id, 'addPage', { username: 'support' })).body.pageId);
  for (const username of ['Support', newAccount().username, 'support'])
    await theirs.must('PATCH', '/api/page', { username });
});

test('a replay is started and watched, one at a time, beside the figures and disk use', async () => {
  const { owner, visitor, pageId } = await newPage();
  await visitor.track(pageId);
  const before = await owner.stats('?range=all');
  const starts = await Promise.all(times(2, () => outcomeOf(operator.post('/api/admin/replay'))));
  expect(starts.sort()).toEqual(['202', '409 replay_running']);
  const state = await eventually(async () => {
    const now = await operator.must('GET', '/api/admin/site');
    expect(now.replay.state).toBe('done');
    return now;
  });
  expect(state).toMatchObject({
    accounts: (await operator.must('GET', '/api/admin/accounts')).total,
    projections: [{ state: 'running' }, { state: 'running' }],
  });
  expect([state.replay.events, state.pages, ...Object.values(state.disk)].filter((figure) => !(figure > 0))).toEqual(
    [],
  );
  expect(await owner.stats('?range=all')).toEqual(before);
});

test('a backup keeps bans, texts, domains, reports and the audit list, and sign-ups can be by invitation', async () => {
  const { pageId, visitor } = await newPage();
  await visitor.post('/api/reports', { pageId, reason: 'spam' }, { 'x-forwarded-for': '192.0.2.10' });
  await act('pages', pageId, 'addDomain', { host: 'kept.test' });
  const gone = await newPage();
  const { id: pictureId } = await gone.owner.must('POST', '/api/pictures', await halves(60, 40).png().toBuffer());
  await gone.owner.must('PUT', '/api/page/picture', { pictureId });
  await report(gone, '192.0.2.11');
  await act('pages', gone.pageId, 'block');
  await act('accounts', gone.owner.user.id, 'delete');
  const evidence = `admin/reports/${(await reportsOf(gone.pageId, 'closed'))[0].id}/page`;
  await operator.must('PATCH', '/api/admin/texts', { terms: '# Be kind' });
  const [hosts, backup] = ['hosts.csv', 'site.backup'].map((name) => join(newFolder(), name));
  writeFileSync(hosts, Buffer.from('\ufeffHost;Reason\r\nkept.example;Spam\r\n', 'utf16le'));
  expect((await server.run('host', 'ban', '--file', hosts)).stdout).toContain('Banned 1 host.');
  await server.run('backup', backup);
  const MONGODB_URL = newDatabaseUrl();
  await linkfold(['restore', backup], { MONGODB_URL });

  const copy = await Server.start({ MONGODB_URL, SIGNUPS: 'invitation' });
  try {
    const again = await logIn(copy, operator.user.email);
    for (const path of ['admin/hosts', 'admin/audit', 'site/texts', 'domains/allowed?domain=kept.test', evidence])
      expect(await again.must('GET', `/api/${path}`)).toEqual(await operator.must('GET', `/api/${path}`));
    expect((await again.must('GET', '/api/admin/reports')).total).toBe(
      (await operator.must('GET', '/api/admin/reports')).total,
    );

    expect((await again.get(`/pictures/${pictureId}.webp`)).status).toBe(200);

    const invitation = new URL((await again.must('POST', '/api/admin/invitations')).link).hash.split('=')[1];
    const register = (fields) => outcomeOf(new Client(copy).post('/api/auth/register', newAccount(fields)));
    expect([
      await register({}),
      await register({ invitation: 'made-up' }),
      await register({ invitation, username: operator.user.username }),
      await register({ invitation, username: gone.owner.user.username }),
    ]).toEqual(['403 signups_closed', '403 signups_closed', '409 username_taken', '409 username_taken']);
    expect((await Promise.all(times(2, () => register({ invitation })))).sort()).toEqual(['201', '403 signups_closed']);
    expect((await joinAs(again, 'editor')).user.mayCreatePages).toBe(false);
    expect((await again.get(`/u/${again.user.username}`)).body).not.toContain('nofollow');
  } finally {
    await copy.stop();
  }
});
