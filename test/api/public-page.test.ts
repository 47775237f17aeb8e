import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { stateAt } from '../../domain/page/schedule';
import { Client, publishedPage, signUp } from '../support/client';
import { useSharedServer } from '../support/use-server';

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

test('/favicon.ico leads to the icon', async () => {
  const response = await fetch(`${server.url}/favicon.ico`);
  expect([response.redirected, response.headers.get('content-type')]).toEqual([true, 'image/svg+xml']);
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
  while (Date.now() < start + 1800) {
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
