import sharp from 'sharp';
import { Client, publishedPage, signUp } from '../support/client';
import { colorAt } from '../support/pictures';
import { useServer } from '../support/use-server';

const server = useServer({ ROOT_PAGE: 'Home' });

test('ROOT_PAGE serves its page at the root, which becomes its address', async () => {
  const visitor = new Client(server);
  expect((await visitor.get('/')).status).toBe(404);
  const { owner } = await publishedPage(server, { username: 'home' });
  for (const path of ['/?utm_source=qr', '/u/home'])
    expect((await visitor.get(path)).body).toContain(`<link rel="canonical" href="${server.url}/"/>`);
  expect((await owner.page()).url).toBe(`${server.url}/`);
  expect((await visitor.get('/auth')).body).toContain('<div id="root">');
});

test('robots.txt names a sitemap of the published pages alone', async () => {
  const [{ owner, visitor, path }, draft] = [await publishedPage(server), await signUp(server)];
  expect((await visitor.get('/robots.txt')).body).toContain(`Sitemap: ${server.url}/sitemap.xml\n`);
  const { body, headers } = await visitor.get('/sitemap.xml');
  expect(headers.get('content-type')).toContain('xml');
  expect(body).toContain(`<loc>${server.url}${path}</loc>`);
  expect(body).not.toContain(draft.user.username);
  await owner.patch('/api/page', { isPublished: false });
  expect((await visitor.get('/sitemap.xml')).body).not.toContain(path);
});

test('the share image follows the theme, takes any text, and is gone with the page', async () => {
  const { owner, visitor, path } = await publishedPage(server, { displayName: '</svg>&نوفا 🎧' });
  const imagePath = async () =>
    /og:image" content="([^"]+)/.exec((await visitor.get(path)).body)[1].replace(server.url, '');
  const paths = [];
  for (const backgroundColor of ['red', 'hsl(240 100% 50%)']) {
    await owner.must('PATCH', '/api/page', { settings: { backgroundColor } });
    paths.push(await imagePath());
    const { bytes } = await visitor.get(paths.at(-1));
    expect(await sharp(bytes).metadata()).toMatchObject({ width: 1200, height: 630 });
    expect(await colorAt(bytes, 0.01, 0.01)).toBe(backgroundColor === 'red' ? 'red' : 'blue');
  }
  expect(paths[0]).not.toBe(paths[1]);
  await owner.patch('/api/page', { isPublished: false });
  expect((await visitor.get(paths[1])).status).toBe(404);
});

test('a QR scan is a source of its own, and social links say that they are the same person', async () => {
  const { owner, visitor, path, pageId } = await publishedPage(server);
  await visitor.track(pageId, { pageUrl: `${server.url}${path}?utm_source=qr` });
  expect((await owner.stats()).referrers).toMatchObject([{ name: 'QR code', count: 1 }]);
  await owner.must('POST', '/api/social-links', { platform: 'mastodon', username: '@mira@music.example' });
  expect((await visitor.get(path)).body).toMatch(/href="https:\/\/music\.example\/@mira"[^>]* rel="me noopener"/);
});
