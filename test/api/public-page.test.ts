import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import sharp from 'sharp';
import { stateAt } from '@domain/page/schedule';
import { THEME_IDS } from '@domain/theme/themes';
import { addEveryKind } from '../support/blocks';
import { Client, publishedPage, signUp } from '../support/client';
import { colorAt } from '../support/pictures';
import { useSharedServer } from '../support/use-server';
import { eventually } from '../support/wait';

const server = useSharedServer();

const hrefsIn = (html) =>
  [...html.matchAll(/href="([^"]*)" data-link/g)].map(([, href]) => href.replaceAll('&amp;', '&'));

test('is complete HTML with tags for previews, also for a bot', async () => {
  const { owner, visitor, path } = await publishedPage(server, { displayName: 'Nova Ray' });
  await owner.must('PATCH', '/api/page', { bio: 'Synths\nand strings' });
  const { status, body } = await visitor.get(path, { 'user-agent': 'Twitterbot/1.0' });

  expect(status).toBe(200);
  expect(body).toContain(`<title>Nova Ray (@${owner.user.username})</title>`);
  expect(body).toContain('<meta name="description" content="Synths and strings"/>');
  expect(body).toContain('<meta property="og:description" content="Synths and strings"/>');
  expect(body).toContain(`<meta property="og:url" content="${server.url}${path}"/>`);
  expect(hrefsIn(body)).toEqual(['https://prints.example']);
});

test('its policy allows its inline scripts by hash, and no others', async () => {
  const { visitor, path } = await publishedPage(server);
  const { body, headers } = await visitor.get(path);
  const scripts = [...body.matchAll(/<script>(.*?)<\/script>/gs)];
  expect(scripts).toHaveLength(2);
  const allowed = /^default-src 'none'; script-src 'self'((?: 'sha256-[^']+')+);/.exec(
    headers.get('content-security-policy'),
  )[1];
  for (const [, script] of scripts) expect(allowed).toContain(createHash('sha256').update(script).digest('base64'));
});

test.each(['favicon.ico', 'apple-touch-icon.png'])('/%s leads to a PNG that a home screen can show', async (name) => {
  const icon = await (await fetch(`${server.url}/${name}`)).arrayBuffer();
  expect(await sharp(icon).metadata()).toMatchObject({ format: 'png', width: 180, height: 180, hasAlpha: false });
});

test("its icon and its link preview have the picture that it shows, a photo header's too", async () => {
  const { owner, visitor, path } = await publishedPage(server);
  const iconPath = async () => /rel="apple-touch-icon" href="([^"]+)/.exec((await visitor.get(path)).body)[1];
  async function upload(use, background) {
    const picture = await sharp({ create: { width: 64, height: 48, channels: 3, background } })
      .png()
      .toBuffer();
    return (await owner.must('POST', `/api/pictures?use=${use}`, picture)).id;
  }
  await owner.must('PUT', '/api/page/picture', { pictureId: await upload('avatar', 'red') });
  expect(await colorAt((await visitor.get(await iconPath())).bytes, 0.5, 0.5)).toBe('red');

  await owner.must('PATCH', '/api/theme', { customSettings: { showProfileImage: false, backgroundColor: 'red' } });
  expect(await iconPath()).toMatch(/^\/assets\//);
  expect((await fetch(`${server.url}${path}/icon.png`)).url).toBe(server.url + (await iconPath()));

  await owner.must('PATCH', '/api/page', { header: 'photo', headerPictureId: await upload('header', 'blue') });
  const [icon, preview] = [(await visitor.get(await iconPath())).bytes, (await visitor.get(`${path}/share.jpg`)).bytes];
  expect(await sharp(icon).metadata()).toMatchObject({ format: 'png', width: 180, height: 180, hasAlpha: false });
  expect(
    await Promise.all([colorAt(icon, 0.5, 0.5), colorAt(preview, 0.25, 0.2), colorAt(preview, 0.9, 0.05)]),
  ).toEqual(['blue', 'blue', 'red']);

  await owner.must('PATCH', '/api/page', { isPublished: false });
  expect((await visitor.get(`${path}/icon.png`)).status).toBe(404);
});

test('its styles and scripts need nothing that Safari 15.0 lacks', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  await addEveryKind(owner, { language: 'en', header: 'photo' });
  await owner.addLink({ url: 'vimeo.com/1', display: 'player' });
  let html;
  for (const id of THEME_IDS) {
    await owner.must('PUT', '/api/theme', { id });
    html = (await visitor.get(path)).body;
    const css = /<style>(.*?)<\/style>/s.exec(html)[1];
    // A declaration that Safari drops does no harm after one that it keeps.
    const needed = css.replace(/@supports[^{]*\{[^}]*\}\}|([\w-]+):[^;{}]*;\1:[^;{}]*/g, '');
    expect(needed.match(/color-mix|overflow(-.)?:clip|anywhere|\d(cq[ibwh]|[dsl]vh)\b|@layer|&/g)).toBeNull();
  }
  const live = (await visitor.get(/data-live="([^"]+)/.exec(html)[1])).body;
  const scripts = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script).join('') + live;
  const newer =
    /\(\?<[=!]|static ?\{|\.(at|findLast\w*|hasOwn|toSorted|groupBy|randomUUID|canParse)\(|structuredClone/g;
  expect(scripts.match(newer)).toBeNull();
});

test('addresses reach the visitor as typed', async () => {
  const owner = await signUp(server);
  const kept = ['https://maps.example/?ug=Eo%2BGA%2F%3D&x=1', 'tel:+15555550100', 'mailto:band@example.com?subject=Hi'];
  for (const url of [...kept, 'coach@example.com', '+1 555 555 0100']) await owner.addLink({ url });
  await owner.must('POST', '/api/social-links', { platform: 'email', username: 'mailto:band@example.com' });
  await owner.must('POST', '/api/social-links', { platform: 'instagram', username: 'https://www.instagram.com/nova/' });
  const { url, links } = await owner.publish();

  expect(links.map(({ type }) => type)).toEqual(['website', 'phone', 'email', 'email', 'phone']);
  expect(hrefsIn(await (await fetch(url)).text())).toEqual([
    'mailto:band@example.com',
    'https://www.instagram.com/nova/',
    ...kept,
    'mailto:coach@example.com',
    'tel:+15555550100',
  ]);
  expect((await owner.post('/api/links', { title: 'Me', url: '@mycoaching' })).body.message).toMatch(
    /handle: paste the whole address/,
  );
});

test('markup in any field stays text', async () => {
  const markup = `"'></title></style><img src=x>$&`;
  const { owner, visitor, path } = await publishedPage(server, { displayName: markup });
  await owner.must('PATCH', '/api/page', { bio: markup });
  await owner.addLink({ title: markup, description: markup, url: `https://example.com/${markup}` });
  await owner.must('POST', '/api/social-links', { platform: 'website', username: `example.com/${markup}` });

  const { body } = await visitor.get(path);
  expect(body).not.toContain('<img src=x');
  expect(body).toContain('&quot;&#x27;&gt;&lt;/title&gt;&lt;/style&gt;&lt;img src=x&gt;$&amp;');
  expect((await owner.page()).bio).toBe(markup);
});

test('a draft and an unknown page look the same', async () => {
  const { user } = await signUp(server);
  const visitor = new Client(server);
  const unknown = await visitor.get('/u/nobody_here');
  expect(unknown.status).toBe(404);
  expect(unknown.body).toContain('Profile not found');
  for (const path of [`/u/${user.username}`, `/live/${user.pageId}`]) {
    expect(await visitor.get(path)).toMatchObject({ status: 404, body: unknown.body });
  }
});

test('unpublishing takes effect on the next request, every time', async () => {
  const { owner, visitor, path, pageId } = await publishedPage(server);
  for (let round = 0; round < 10; round++) {
    const { status, headers } = await visitor.get(path);
    expect(status).toBe(200);
    await owner.must('PATCH', '/api/page', { isPublished: false });
    expect((await visitor.get(path, { 'if-none-match': headers.get('etag') })).status).toBe(404);
    expect((await visitor.track(pageId)).status).toBe(404);
    await owner.publish();
  }
});

test('a hidden link leaves no trace, not even in the ETag', async () => {
  const { owner, visitor, path, link } = await publishedPage(server);
  const known = { 'if-none-match': (await visitor.get(path)).headers.get('etag') };
  await owner.addLink({ title: 'Secret', url: 'https://secret.example', isActive: false });
  expect((await visitor.get(path, known)).status).toBe(304);

  await owner.must('PATCH', `/api/links/${link.id}`, { title: 'Posters' });
  const { body } = await visitor.get(path, known);
  expect(body).toContain('Posters');
  expect(body).not.toMatch(/secret/i);
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a client that accepts %s gets %s', async (accepted, encoding) => {
  const { visitor, path } = await publishedPage(server);
  const { headers, body } = await visitor.get(path, { 'accept-encoding': accepted });
  expect(headers.get('content-encoding')).toBe(encoding);
  expect(body).toMatch(/^<!doctype html>/);
});

test('a scheduled link comes and goes on a cached page, and nothing of it is there before', async () => {
  const { owner, visitor, path, pageId } = await publishedPage(server);
  const start = Date.now() + 2500;
  const scheduling = {
    start: new Date(start).toISOString(),
    end: new Date(start + 1500).toISOString(),
    timezone: 'UTC',
  };
  const link = await owner.addLink({ title: 'Surprise', url: 'https://secret.example', scheduling });
  expect(link.scheduling).toEqual(scheduling);

  const states = [];
  while (!states.at(-1)?.startsWith('expired')) {
    const asked = Date.now();
    const isThere = /secret\.example|Surprise/.test((await visitor.get(path)).body);
    const [earliest, latest] = [asked, Date.now()].map((time) => stateAt(scheduling, time));
    if (earliest === latest) states.push(`${earliest} ${isThere}`);
    await setTimeout(20);
  }
  expect([...new Set(states)]).toEqual(['scheduled false', 'showing true', 'expired false']);
  const click = { type: 'click', linkId: link.id };
  expect((await visitor.track(pageId, click)).body.code).toBe('link_not_on_page');
  // A visitor who loaded the page while the link showed can still click it.
  expect((await visitor.track(pageId, { ...click, pageVersion: 4 })).status).toBe(204);
});

test.each(['/u/{}.', '/u/{}),', '/@{}', '/u/@{}', '/u/%40{}', '/u/{}%E2%80%8E', '/U/{}'])(
  '%s leads to the page',
  async (form) => {
    const { owner, path } = await publishedPage(server);
    const answer = await fetch(`${server.url}${form.replace('{}', owner.user.username)}?utm_source=ig`);
    expect([answer.status, answer.url]).toEqual([200, `${server.url}${path}?utm_source=ig`]);
  },
);

test('a removed domain leaves the share image, though a schedule has passed since it was added', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  await server.run('domain', 'add', owner.user.username, 'gone.test');
  const start = Math.ceil(Date.now() / 1000 + 0.1) * 1000;
  await owner.addLink({ scheduling: { start: new Date(start).toISOString(), timezone: 'UTC' } });
  await setTimeout(Math.max(0, start + 10 - Date.now()));
  const image = async () => (await visitor.get(`${path}/share.jpg`)).bytes;
  await eventually(async () => expect((await visitor.get(path)).body).toContain('gone.test'));
  const before = await image();
  await owner.must('DELETE', '/api/page/domain');
  await eventually(async () => expect((await visitor.get(path)).body).not.toContain('gone.test'));
  expect((await image()).equals(before)).toBe(false);
});

test("a corrected payment code has a new address, and a form's Privacy link is the footer's", async () => {
  const { owner, visitor, path } = await publishedPage(server);
  await owner.must('POST', '/api/blocks', { kind: 'tips', title: 'Tip jar' });
  await owner.must('POST', '/api/blocks', { kind: 'footer', privacyUrl: 'https://privacy.example/' });
  await owner.must('POST', '/api/blocks', { kind: 'signup', title: 'News' });
  const htmlWith = async (upiId) => {
    await owner.must('PUT', '/api/payments/tips', { name: 'Mira', upiId });
    return (await visitor.get(path)).body;
  };
  const pages = [await htmlWith('mria@okhdfcbank'), await htmlWith('mira@okhdfcbank')];
  expect(new Set(pages.map((html) => /upi\.svg[^"]*/.exec(html)[0])).size).toBe(2);
  const [inForm, inFooter] = pages[1].match(/<a [^>]*privacy\.example[^>]*>/g);
  expect(inForm).toBe(inFooter);
});
