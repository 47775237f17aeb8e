import { Client, logIn, newAccount, PASSWORD } from '../support/client';
import { useMailSite } from '../support/mail-site';
import { halves } from '../support/pictures';
import { Server } from '../support/server';
import { tokenIn } from '../support/smtp';
import { outcomeOf } from '../support/team';

const site = useMailSite();
const { server } = site;
const visitor = new Client(server);
let operator;

beforeAll(async () => {
  const { owner, email } = await site.newPage({ username: 'taken' });
  await server.run('user', 'operator', email);
  operator = owner;
});

const brand = (fields) => operator.must('PATCH', '/api/admin/brand', fields);
const invite = (text, query = '') => operator.post(`/api/admin/people${query}`, Buffer.from(text));

test("the site's name and logo are in the app's first paint and in mail, as text, on every process", async () => {
  const second = await Server.start({ ...server.stores });
  try {
    const name = `Zines </title>"$&'`;
    await brand({ name, color: 'yellow', frontPage: '<script>alert(1)</script>' });
    const { logoPath } = await operator.must('PUT', '/api/admin/logo', await halves(120, 40).png().toBuffer());
    const { body } = await new Client(second).get('/auth');
    expect(body).toContain(`<title>Zines &lt;/title&gt;&quot;$&amp;'</title>`);
    expect(body).toContain(`<link rel="icon" href="${logoPath}"`);
    expect(body).not.toContain('<script>alert');
    expect((await new Client(second).get(logoPath)).headers.get('content-type')).toBe('image/webp');

    const account = newAccount();
    await visitor.must('POST', '/api/auth/register', account);
    expect(site.smtp.mailTo(account.email)[0].subject).toBe(`Confirm your email for ${name}`);
    expect(await outcomeOf(operator.patch('/api/admin/brand', { color: 'red;}' }))).toMatch(/^400/);
    expect((await brand({ name: 'Zines\nBcc: a@example.com' })).name).toBe('Zines Bcc: a@example.com');

    await brand({ name: '', color: null, frontPage: '' });
    await operator.must('DELETE', '/api/admin/logo');
    expect((await new Client(second).get('/auth')).body).toContain('<title>Linkfold</title>');
  } finally {
    await second.dispose();
  }
});

test('the directory lists only published pages that ask to be in it, and only what they show', async () => {
  const names = async (query = '') =>
    (await visitor.must('GET', `/api/directory${query}`)).items.map((item) => [item.displayName, item.bio]);
  const pages = [];
  for (const displayName of ['zora', 'Ädam (a.k.a.)', 'Bea', 'Unasked']) {
    const { owner } = await site.newPage({ displayName });
    await owner.must('PATCH', '/api/page', { bio: 'Hello', settings: { isInDirectory: displayName !== 'Unasked' } });
    pages.push(owner);
  }
  const [zora, adam, bea] = pages;
  expect(await outcomeOf(visitor.get('/api/directory'))).toBe('404 not_found');
  await brand({ hasDirectory: true });
  await bea.must('PATCH', '/api/theme', { customSettings: { showBio: false } });
  await server.caughtUp();
  expect(await names()).toEqual([
    ['Ädam (a.k.a.)', 'Hello'],
    ['Bea', ''],
    ['zora', 'Hello'],
  ]);
  expect(await names('?search=(A.')).toEqual([['Ädam (a.k.a.)', 'Hello']]);

  await zora.must('PATCH', '/api/page', { isPublished: false });
  await server.run('page', 'block', adam.user.username);
  expect(await names()).toEqual([['Bea', '']]);
});

test('a CSV is previewed row by row, and each person then gets their username and a link in the default language', async () => {
  await brand({ name: 'Zinefest', language: 'de' });
  const file = [
    'Our members;;',
    'E-Mail;Benutzername;Name',
    'ida@example.com;@ida;Ida Ström',
    'jo.lee+club@example.com;;',
    'admin@example.com;;',
    ';;',
    'IDA@example.com;ida2;',
    'kim@example.com;IDA;',
    'lu@example.com;Taken;',
    'mo@example.com;mo-mo;',
    'nobody;no;',
    `${operator.user.email};mine;`,
  ].join('\r\n');
  expect((await invite('email,username\nsam@example.com,Supp0rt')).body).toMatchObject([
    { outcome: 'invited', reason: expect.stringContaining('reserved') },
  ]);
  const { body: rows } = await invite(file);
  expect(
    rows.map(({ line, outcome, username, reason }) => [line, outcome === 'invited' ? username : (reason ?? outcome)]),
  ).toEqual([
    [3, 'ida'],
    [4, 'jo_lee'],
    [5, 'member'],
    [7, 'The same address as in line 3'],
    [8, 'The same username as in line 3'],
    [9, expect.stringMatching(/taken/)],
    [10, expect.stringMatching(/letters/)],
    [11, expect.stringMatching(/valid email/)],
    [12, 'known'],
  ]);
  expect(site.smtp.mailTo('ida@example.com')).toEqual([]);

  expect((await invite(file, '?apply=true')).body).toEqual(rows);
  expect((await invite(file, '?apply=true')).body.slice(0, 3).map(({ outcome }) => outcome)).toEqual([
    'known',
    'known',
    'known',
  ]);
  await server.jobsDone();
  expect(site.smtp.mailTo('ida@example.com').map(({ subject }) => subject)).toEqual([
    'Deine Seite auf Zinefest wartet auf dich',
  ]);
  expect(await outcomeOf(visitor.post('/api/auth/register', newAccount({ username: 'Ida' })))).toBe(
    '409 username_taken',
  );
  expect((await visitor.get('/u/ida')).status).toBe(404);

  await new Client(server).must('POST', '/api/auth/reset', {
    token: tokenIn(site.smtp.lastLinkTo('ida@example.com')),
    password: PASSWORD,
  });
  expect(await (await logIn(server, 'ida@example.com')).page()).toMatchObject({
    username: 'ida',
    displayName: 'Ida Ström',
    language: 'de',
  });
  await server.jobsDone();
  expect(site.smtp.mailTo('ida@example.com')).toHaveLength(1);
  const mail = await site.smtp.mailAfter('ida@example.com', () => server.run('user', 'block', 'ida@example.com'));
  expect(mail.subject).toMatch(/gesperrt/);
});

test.each([
  ['', /no email address/],
  ['a@example.com,anna,Anna', /first row that names its columns/],
  [`email\n${'a@example.com\n'.repeat(1001)}`, /at most 1,000 people/],
])('the file %# is refused as a whole', async (text, message) => {
  expect((await invite(text)).body.message).toMatch(message);
});
