import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { titlesOn } from '../support/agency';
import { Client, newAccount, PASSWORD } from '../support/client';
import { IS_FULL } from '../support/full';
import { linkStackFolder, OLD_PASSWORD } from '../support/linkstack';
import { useMailSite } from '../support/mail-site';
import { halves } from '../support/pictures';
import { tokenIn } from '../support/smtp';
import { on, outcomeOf } from '../support/team';
import { times } from '../support/wait';

const site = useMailSite();
const { server } = site;
const visitor = new Client(server);

const moveIn = async (...args) => JSON.parse((await server.run('--json', 'import-linkstack', ...args)).stdout);
const stored = () =>
  server.withDatabase((db) =>
    Promise.all(
      ['accounts', 'memberships', 'usernames', 'pictures.files'].map((name) => db.collection(name).countDocuments()),
    ),
  );
const leadsTo = async (handle) =>
  (await fetch(`${server.url}/@${encodeURIComponent(handle)}`, { redirect: 'manual' })).headers
    .get('location')
    ?.replace(server.url, '');
const signIn = (email) => outcomeOf(new Client(server).post('/api/auth/login', { email, password: OLD_PASSWORD }));

test('a whole site moves in once, as its dry run said, and nobody gains an account that was not theirs', async () => {
  const resident = await site.newPage({ username: 'resident' });
  await server.run('host', 'ban', 'scam.example');
  const others = IS_FULL ? 190 : 3;
  const folder = await linkStackFolder([
    { littlelink_name: 'anna-b', email: 'hyphen@example.com' },
    {
      littlelink_name: 'anna_b',
      name: 'Anna B',
      email: 'anna@example.com',
      role: 'admin',
      littlelink_description: '<p>Prints &amp; zines</p>',
      files: { 'ID_1700000000.png': await halves(60, 60).png().toBuffer(), 'background-img/ID.png': 'x' },
      links: [
        { title: 'Third', link: 'https://third.example', order: 2 },
        { title: 'Second', button_id: 42, order: 1 },
        { title: 'Pinned', link: 'https://first.example', order: 9, up_link: 'yes' },
        { title: 'instagram', link: 'https://instagram.com/annab', button_id: 94 },
        { title: '3', button_id: 43 },
        { title: 'Script', link: 'javascript:alert(1)' },
        { title: 'Prize', link: 'https://win.scam.example' },
      ],
    },
    { littlelink_name: 'Anna_B', email: 'capital@example.com', files: { 'ID.png': 'not a picture' } },
    { littlelink_name: 'resident', email: 'namesake@example.com' },
    { littlelink_name: 'squatter', email: resident.email.toUpperCase() },
    { littlelink_name: 'spammer', email: 'spammer@example.com', block: 'yes' },
    { littlelink_name: 'support', email: 'unproven@example.com' },
    { littlelink_name: null, name: 'Zoë No Page', email: 'zoe@example.com' },
    { littlelink_name: 'icons', links: [{ title: 'github', link: 'https://github.com/icons', button_id: 94 }] },
    { littlelink_name: '花子', email: 'hanako@example.com' },
    ...times(others, (n) => ({ littlelink_name: `member_${n}x` })),
  ]);

  const before = await stored();
  const planned = await moveIn(folder, '--dry-run');
  expect(await stored()).toEqual(before);
  expect(planned).toMatchObject({ moved: 9 + others, known: 0, refused: 1 });
  expect(planned.people[1].notes).toEqual(
    [/no operator/, /spacers/, /^Script/, /scam\.example/, /background/].map((note) => expect.stringMatching(note)),
  );
  expect(planned.people[2].notes.join()).toMatch(/Anna_B_3.*picture is not carried over/);
  expect(planned.people[6].notes).toEqual([expect.stringMatching(/reserved/)]);
  expect(await moveIn(folder)).toEqual({ ...planned, isDryRun: false });

  const anna = new Client(server);
  expect(await outcomeOf(anna.post('/api/auth/login', { email: 'anna@example.com', password: OLD_PASSWORD }))).toBe(
    '403 email_unconfirmed',
  );
  await site.smtp.mailAfter('anna@example.com', () =>
    anna.must('POST', '/api/auth/resend', { email: 'anna@example.com' }),
  );
  await anna.signIn('/api/auth/confirm', { token: tokenIn(site.smtp.lastLinkTo('anna@example.com')) });
  expect(anna.user.isOperator).toBeUndefined();
  expect(await anna.page()).toMatchObject({
    displayName: 'Anna B',
    bio: 'Prints & zines',
    pictureId: expect.any(String),
    socialLinks: [{ platform: 'instagram' }],
  });
  expect(await titlesOn(anna)).toEqual(['Pinned', 'Second', 'Third']);
  expect(
    (await server.withDatabase((db) => db.collection('accounts').findOne({ _id: anna.user.id }))).passwordHash,
  ).toMatch(/^\$argon2id/);
  const handles = ['anna_b', 'anna-b', 'Anna_B', '花子', 'icons', 'resident', 'spammer', 'squatter'];
  expect(await Promise.all(handles.map(leadsTo))).toEqual([
    '/u/anna_b',
    '/u/anna_b_2',
    '/u/Anna_B_3',
    '/u/member',
    '/u/icons',
    '/u/resident',
    undefined,
    undefined,
  ]);
  expect((await visitor.get('/u/Zoe_No_Page')).status).toBe(404);
  expect(
    await Promise.all(['anna@example.com', resident.email, 'spammer@example.com', 'unproven@example.com'].map(signIn)),
  ).toEqual(['200', '401 invalid_credentials', '403 account_blocked', '403 email_unconfirmed']);
  expect(await resident.owner.must('GET', '/api/pages')).toHaveLength(1);

  await anna.must('PATCH', '/api/page', { isPublished: false });
  await server.run('user', 'delete', 'hyphen@example.com', '--yes');
  const [after, { version }] = [await stored(), await anna.page()];
  expect(await moveIn(folder)).toMatchObject({ moved: 0, known: 8 + others, refused: 2 });
  expect([await stored(), (await anna.page()).version, await leadsTo('anna-b')]).toEqual([after, version, undefined]);

  expect(await moveIn(folder, '--same', resident.email)).toMatchObject({ moved: 1 });
  expect(await titlesOn(on(resident.owner, (await resident.owner.must('GET', '/api/pages'))[1].id))).toEqual(['Blog']);
  expect(await signIn(resident.email)).toBe('401 invalid_credentials');
  await server.run('user', 'delete', resident.email, '--yes');
  expect(await moveIn(folder)).toMatchObject({ moved: 0, refused: 2 });
}, 180_000);

test('a second run leaves /@name with the page that took that name here', async () => {
  const person = (name) => ({ created_at: '2023-06-01 10:00:00', littlelink_name: name, email: `${name}@example.com` });
  await moveIn(await linkStackFolder([person('robert')]));
  const { link } = JSON.parse((await server.run('--json', 'user', 'reset-link', 'robert')).stdout);
  const robert = await new Client(server).signIn('/api/auth/reset', { token: tokenIn(link), password: PASSWORD });
  await robert.must('PATCH', '/api/page', { username: 'bob' });
  await moveIn(await linkStackFolder(['robert', 'bob'].map(person)));
  expect(await leadsTo('bob')).toBe('/u/bob');
});

test('a second run finishes an interrupted page, and leaves drafts and blocks as they are', async () => {
  const folderWith = (fields) =>
    linkStackFolder(
      ['waiting', 'empty', 'halfway'].map((name) => ({
        created_at: '2023-07-01 10:00:00',
        littlelink_name: name,
        email: `${name}@example.com`,
        ...fields[name],
      })),
    );
  await moveIn(
    await folderWith({
      waiting: { block: 'yes' },
      empty: { links: [] },
      halfway: { littlelink_name: null, name: 'halfway' },
    }),
  );
  const { pageId } = await server.withDatabase((db) => db.collection('usernames').findOne({ _id: 'halfway' }));
  await site.change('movedPeople', { pageId }, { isPending: true });

  expect(await moveIn(await folderWith({}))).toMatchObject({ known: 3, refused: 0 });
  expect(await Promise.all(['waiting', 'empty', 'halfway'].map(leadsTo))).toEqual([undefined, undefined, '/u/halfway']);
  await server.run('user', 'delete', 'waiting@example.com', '--yes');
  expect(await outcomeOf(visitor.post('/api/auth/register', newAccount({ username: 'waiting' })))).toBe(
    '409 username_taken',
  );
});

test('anything but a whole LinkStack database is refused with its cause', async () => {
  const folder = await linkStackFolder([]);
  const problemWith = async (...args) => {
    const { code, stderr } = await server.run('import-linkstack', ...args);
    return `${code} ${stderr}`;
  };
  writeFileSync(join(folder, 'dump.sql'), 'CREATE TABLE users;\n'.repeat(50));
  expect(await problemWith(join(folder, 'assets'))).toMatch(/^2 .*no file at/);
  expect(await problemWith(join(folder, 'dump.sql'))).toMatch(/^2 .*not LinkStack's SQLite database/);
  expect(await problemWith(folder, '--pictures', join(folder, 'none'))).toMatch(/^2 .*no folder at/);
  writeFileSync(join(folder, 'database/database.sqlite-wal'), 'waiting');
  expect(await problemWith(folder)).toMatch(/^2 .*changes waiting/);
});
