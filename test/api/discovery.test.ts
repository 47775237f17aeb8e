import { randomBytes } from 'node:crypto';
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

test('the share image draws names in every common script, and emoji', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  async function imageOf(displayName) {
    await owner.must('PATCH', '/api/page', { displayName });
    return (await visitor.get(`${path}/share.jpg`)).bytes.toString('base64');
  }
  // Each pair is as long, so that the username, or a box for each letter, would draw both alike.
  const pairs = [
    ['山田 花子', '山田 太郎'],
    ['김민준', '김서연'],
    ['ليلى حسن', 'ليلى عمر'],
    ['דנה כהן', 'דנה לוי'],
    ['कमल', 'कलम'],
    ['สมชาย', 'สมหมา'],
    ['𝓜𝓲𝓻𝓪', '𝓜𝓪𝓻𝓲'],
    ['Mira 🎧', 'Mira 🎸'],
  ];
  for (const [one, other] of pairs)
    expect([one, (await imageOf(one)) === (await imageOf(other))]).toEqual([one, false]);
  // No font here has cuneiform.
  expect((await imageOf('𒀀𒀁')) === (await imageOf(`@${owner.user.username}`))).toBe(true);
});

test('the share image stays under 300 KB over a photo of pure noise', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  const raw = { width: 1200, height: 630, channels: 1 } as const;
  const noise = await sharp(randomBytes(raw.width * raw.height), { raw })
    .threshold()
    .png()
    .toBuffer();
  const { id } = await owner.must('POST', '/api/pictures?use=background', noise);
  const backgroundImage = { pictureId: id, opacity: 100, blur: 0 };
  await owner.must('PATCH', '/api/theme', { customSettings: { backgroundType: 'image', backgroundImage } });
  const { length } = (await visitor.get(`${path}/share.jpg`)).bytes;
  expect(length).toBeGreaterThan(100_000);
  expect(length).toBeLessThan(300_000);
});

test('a QR scan is a source of its own, and social links say that they are the same person', async () => {
  const { owner, visitor, path, pageId } = await publishedPage(server);
  await visitor.track(pageId, { pageUrl: `${server.url}${path}?utm_source=qr` });
  expect((await owner.stats()).referrers).toMatchObject([{ name: 'QR code', count: 1 }]);
  await owner.must('POST', '/api/social-links', { platform: 'mastodon', username: '@mira@music.example' });
  expect((await visitor.get(path)).body).toMatch(
    /href="https:\/\/music\.example\/@mira"[^>]* rel="me noopener nofollow ugc"/,
  );
});
