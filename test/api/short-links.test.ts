import { unzipSync } from 'fflate';
import { atHost } from '../support/at-host';
import { onDraft } from '../support/blocks';
import { Client, publishedPage, signUp } from '../support/client';
import { outcomeOf } from '../support/team';
import { useServer } from '../support/use-server';
import { eventually } from '../support/wait';

const server = useServer();
const ANDROID =
  'Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Mobile Safari/537.36';
const DESKTOP = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0';

async function shop(fields = {}) {
  const { owner, pageId } = await publishedPage(server);
  const [visitor, path] = [new Client(server), `/u/${owner.user.username}`];
  const link = await owner.must('POST', '/api/short-links', { slug: 'Menu', url: 'https://shop.example/a', ...fields });
  return {
    ...{ owner, pageId, visitor, path, link },
    change: (changes) => owner.must('PATCH', `/api/short-links/${link.id}`, changes),
    async follow(rest = 'menu', headers = {}) {
      const answer = await atHost('127.0.0.1', { port: server.settings.PORT })(`${path}/${rest}`, undefined, headers);
      return answer.headers.location ?? answer.status;
    },
  };
}

test('a printed code is repointed, and its scans and taps count under the address that each reached', async () => {
  const { owner, visitor, path, link, change, follow } = await shop();
  const { version } = await owner.page();
  expect(await follow('MENU')).toBe('https://shop.example/a');
  expect(await follow('menu?utm_source=qr')).toBe('https://shop.example/a?utm_source=qr');
  await change({ url: 'shop.example/küche', passesTags: false });
  expect(await follow('menu?utm_source=qr')).toBe('https://shop.example/k%C3%BCche');
  for (const headers of [{ 'user-agent': 'facebookexternalhit/1.1' }, { 'sec-purpose': 'prefetch' }])
    await follow('menu', headers);
  expect((await visitor.request('HEAD', `${path}/menu`)).status).toBe(302);
  await owner.get(`${path}/menu`);
  // A stop stores all that is waiting.
  await server.restart();

  expect(await owner.stats()).toMatchObject({
    totalViews: 0,
    totalClicks: 3,
    topLinks: [
      { linkId: `${link.id}:scan`, title: '/Menu · QR', isDeleted: false, history: [{ clicks: 1 }, { clicks: 1 }] },
      { linkId: link.id, title: '/Menu', url: 'https://shop.example/a', clicks: 1 },
    ],
  });
  await owner.addLink({ title: 'Later' });
  await owner.must('POST', '/api/history/restore', { version });
  expect(await follow()).toBe('https://shop.example/k%C3%BCche');
  expect((await visitor.get(path)).body).not.toContain('shop.example');
  await owner.must('DELETE', `/api/short-links/${link.id}`);
  expect(await follow()).toBe(404);
  expect((await owner.stats()).topLinks[0].isDeleted).toBe(true);
});

test('the first rule that fits wins, tags are added, and an expired link falls back', async () => {
  const rules = [
    { by: 'device', is: 'android', url: 'play.example/app?utm_campaign=own#top' },
    { by: 'language', is: 'DE', url: 'shop.example/de' },
  ];
  const { owner, link, path, change, follow } = await shop({ rules, utmCampaign: 'flyer' });
  const german = { 'accept-language': 'de-AT,en;q=0.5' };
  expect(await follow('menu', { 'user-agent': ANDROID, ...german })).toBe(
    'https://play.example/app?utm_campaign=own#top',
  );
  expect(await follow('menu', { 'user-agent': DESKTOP, ...german })).toBe('https://shop.example/de?utm_campaign=flyer');
  expect(await follow('menu?utm_campaign=a%0D%0Ab&x=1', { 'user-agent': DESKTOP })).toBe(
    'https://shop.example/a?utm_campaign=ab',
  );
  await change({ expiresAt: '2020-01-01T00:00', utmCampaign: '' });
  expect(await follow()).toBe(server.url + path);
  await owner.must('POST', '/api/draft');
  await onDraft(owner).must('PATCH', `/api/short-links/${link.id}`, { fallbackUrl: 'shop.example/over' });
  expect(await follow('menu', { 'user-agent': ANDROID })).toBe('https://shop.example/over');
});

test.each([
  ['menu', '409 slug_taken'],
  ['Legal', '400 slug_reserved'],
  ['api', '400 slug_reserved'],
  ['share.jpg', '400 slug_invalid'],
  ['a/b', '400 slug_invalid'],
])('the slug %s is refused', async (slug, outcome) => {
  const { owner } = await shop();
  expect(await outcomeOf(owner.post('/api/short-links', { slug, url: 'a.example' }))).toBe(outcome);
});

test('it follows its page: to a new name and domain, and into a ban, a report and a block', async () => {
  const { owner, visitor, pageId, path, follow } = await shop({
    rules: [{ by: 'country', is: 'no', url: 'ruled-out.example' }],
  });
  expect((await visitor.get(`${path}/menu`)).headers.get('x-robots-tag')).toBe('noindex, nofollow');
  const username = `${owner.user.username}_2`;
  await owner.must('PATCH', '/api/page', { username });
  expect(await follow()).toBe('https://shop.example/a');
  await server.run('domain', 'add', username, 'short.test');
  const atDomain = atHost('short.test', { port: server.settings.PORT });
  await eventually(async () => expect((await atDomain('/menu')).status).toBe(302));
  expect([(await atDomain('/menu')).status, (await atDomain('/dashboard')).status]).toEqual([302, 404]);
  for (const ending of ['+', '+).'])
    expect((await visitor.get(`${path}/menu${ending}`)).body).toMatch(
      /shop\.example\/a.*ruled-out\.example.*href="report"/,
    );

  const { owner: operator } = await publishedPage(server);
  await server.run('user', 'operator', operator.user.email);
  await visitor.must('POST', '/api/reports', { pageId, reason: 'Scam' });
  const [{ id }] = (await operator.must('GET', '/api/admin/reports')).items;
  expect((await operator.must('GET', `/api/admin/reports/${id}/page`)).links).toContainEqual(
    expect.objectContaining({ title: '/Menu', url: 'https://ruled-out.example' }),
  );
  await operator.must('POST', '/api/admin/hosts', Buffer.from('ruled-out.example\nalso-out.example'));
  expect([await follow(), (await owner.must('GET', '/api/short-links')).items[0].isBanned]).toEqual([404, true]);
  expect(await outcomeOf(owner.post('/api/short-links', { slug: 'b', url: 'www.also-out.example' }))).toBe(
    '400 host_banned',
  );
  await operator.must('DELETE', '/api/admin/hosts/ruled-out.example');
  expect(await follow()).toBe('https://shop.example/a');
  await server.run('page', 'block', username, '--reason', 'Scam');
  expect(await follow()).toBe(404);
});

test('an import keeps slugs, names each line that it leaves out, and repoints nothing', async () => {
  const { owner, follow } = await shop();
  const bitly = Buffer.from(
    'Date created;Title;Link;Custom Link;Destination URL\n1/2/25;Sale;https://bit.ly/3xYz;bit.ly/sale;https://shop.example/sale\n;;bit.ly/menu;;https://other.example\n;;bit.ly/x;;no address',
  );
  const expected = { added: 2, known: 0, skipped: 2, problems: [{ line: 3 }, { line: 4 }] };
  expect(await owner.must('POST', '/api/short-links/import', bitly)).toMatchObject(expected);
  expect(await follow('sale')).toBe(404);
  expect(await owner.must('POST', '/api/short-links/import?apply=true', bitly)).toMatchObject(expected);
  const shlink =
    'createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits\n2025-01-02,s.test,sale,https://s.test/sale,https://shop.example/sale,,,3\n,,new,,https://shop.example/new,,a|b,0\n,,7,https://s.test/007,https://shop.example/bond\n,,a/b,https://s.test/a/b,https://shop.example/b';
  expect(await owner.must('POST', '/api/short-links/import?apply=true', Buffer.from(shlink))).toMatchObject({
    added: 2,
    known: 1,
    skipped: 1,
  });
  expect(await Promise.all(['3xYz', 'sale', 'new', '007', 'menu'].map((slug) => follow(slug)))).toEqual(
    ['sale', 'sale', 'new', 'bond', 'a'].map((end) => `https://shop.example/${end}`),
  );
  expect(await outcomeOf(owner.post('/api/short-links/import', Buffer.from('a,b\n1,2')))).toBe('400 import_unreadable');
});

test('Download My Data gives a file that imports as it was', async () => {
  const { owner } = await publishedPage(server);
  const links = [
    { slug: '-20', url: 'https://shop.example/sale', title: '' },
    { slug: 'ig', url: 'https://shop.example/ig', title: '@mira story' },
    {
      slug: 'offer',
      url: 'https://shop.example/offer',
      expiresAt: '2020-01-01T00:00:00.000Z',
      fallbackUrl: 'https://shop.example/over',
      utmSource: 'flyer',
    },
  ];
  for (const each of links) await owner.must('POST', '/api/short-links', each);
  const file = unzipSync((await owner.get('/api/account/export')).bytes)['short-links.csv'];
  const moved = await signUp(server);
  await moved.must('POST', '/api/short-links/import?apply=true', Buffer.from(file));
  const brief = async (client) =>
    (await client.must('GET', '/api/short-links')).items.map((l) =>
      [l.slug, l.title, l.expiresAt, l.fallbackUrl, l.utmSource].join('|'),
    );
  expect(await brief(moved)).toEqual(await brief(owner));
});

test('only utm_ parameters go on, also to the page', async () => {
  const { owner, path } = await publishedPage(server);
  await owner.must('POST', '/api/short-links', { slug: 'a', url: 'https://shop.example/a', utmSource: 'flyer' });
  await owner.must('POST', '/api/short-links', {
    slug: 'b',
    url: 'https://shop.example/b',
    expiresAt: '2020-01-01T00:00',
  });
  const to = async (rest) =>
    (await atHost('127.0.0.1', { port: server.settings.PORT })(`${path}/${rest}`)).headers.location;
  expect([await to('a?ref=friend42'), await to('a?x=1&amp;utm_id=7'), await to('b?utm_source=qr')]).toEqual([
    'https://shop.example/a?utm_source=flyer',
    'https://shop.example/a?utm_source=flyer&utm_id=7',
    `${server.url}${path}?utm_source=qr`,
  ]);
});

test('an address that nobody can be sent to is not shown by +, nor checked', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  await owner.must('POST', '/api/short-links', {
    slug: 'b',
    url: 'https://secret.example/ended',
    expiresAt: '2020-01-01T00:00',
  });
  const { id } = await owner.must('POST', '/api/short-links', {
    slug: 'c',
    url: 'https://shop.example/c',
    expiresAt: '2090-01-01T00:00',
    fallbackUrl: 'https://secret.example/unused',
  });
  await owner.must('PATCH', `/api/short-links/${id}`, { expiresAt: null });
  const answers = [
    await visitor.get(`${path}/b+`),
    await visitor.get(`${path}/c+`),
    await owner.get('/api/link-checks'),
  ];
  expect(answers.map(({ bytes }) => bytes.includes('secret.example'))).toEqual([false, false, false]);
});
