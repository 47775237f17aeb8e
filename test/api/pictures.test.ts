import sharp from 'sharp';
import { Client, publishedPage, signUp } from '../support/client';
import { colorAt, halves } from '../support/pictures';
import { useServer } from '../support/use-server';

const server = useServer();
let owner;
beforeAll(async () => {
  owner = await signUp(server);
});

async function upload(file, query = '') {
  const { url } = await owner.must('POST', `/api/pictures${query}`, file);
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}

test('a phone portrait comes out upright, with its metadata gone', async () => {
  const location = { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' };
  const photo = await halves(800, 600).jpeg().withExif({ IFD3: location }).withMetadata({ orientation: 6 }).toBuffer();
  expect((await sharp(photo).metadata()).exif).toBeDefined();

  const avatar = await upload(photo);
  const metadata = await sharp(avatar).metadata();
  expect(metadata).toMatchObject({ format: 'webp', width: 312, height: 312 });
  expect([metadata.exif, metadata.xmp, metadata.orientation]).toEqual([undefined, undefined, undefined]);
  expect([await colorAt(avatar, 0.9, 0.1), await colorAt(avatar, 0.1, 0.9)]).toEqual(['red', 'blue']);

  // The area is of the picture as people see it.
  const bottom = await upload(photo, '?area=0,60,50,37.5');
  expect([await colorAt(bottom, 0.05, 0.05), await colorAt(bottom, 0.95, 0.95)]).toEqual(['blue', 'blue']);
});

test('a 1200×300 logo can be shown whole and unstretched, inside the circle', async () => {
  const avatar = await upload(await halves(1200, 300).png().toBuffer(), '?fit=fit');
  const { width, height } = (await sharp(avatar).trim().toBuffer({ resolveWithObject: true })).info;
  expect(width / height).toBeCloseTo(4, 0);
  expect(Math.hypot(width, height)).toBeLessThanOrEqual(312);
  expect([await colorAt(avatar, 0.05, 0.5), await colorAt(avatar, 0.95, 0.5), await colorAt(avatar, 0.5, 0.2)]).toEqual(
    ['red', 'blue', 'clear'],
  );
});

test('a background is scaled down, and never up', async () => {
  const sizeOf = async (width, height) =>
    sharp(await upload(await halves(width, height).jpeg().toBuffer(), '?use=background')).metadata();
  expect(await sizeOf(3840, 2160)).toMatchObject({ width: 1920, height: 1080 });
  expect(await sizeOf(640, 480)).toMatchObject({ width: 640, height: 480 });
});

test.each(['png', 'webp', 'gif', 'avif', 'tiff'] as const)('%s is read', async (format) => {
  expect(await colorAt(await upload(await halves(64, 64).toFormat(format).toBuffer()), 0.9, 0.5)).toBe('blue');
});

const bytes = (text) => Buffer.from(text, 'latin1');

test.each([
  ['an empty file', () => bytes(''), 400, /empty/],
  ['text', () => bytes('hello'), 400, /not a picture/],
  ['a PDF', () => bytes('%PDF-1.7\n'), 400, /PDF document/],
  ['HEIC', () => bytes('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 400, /HEIC photo.*JPEG/],
  ['a video', () => bytes('\0\0\0\x18ftypmp42\0\0\0\0'), 400, /video/],
  ['SVG', () => bytes('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 400, /SVG/],
  [
    'half a JPEG',
    async () => (await halves(800, 800).jpeg().toBuffer()).subarray(0, 2000),
    400,
    /damaged or incomplete/,
  ],
  [
    '64 megapixels',
    () => halves(8000, 8000).png({ compressionLevel: 1 }).toBuffer(),
    413,
    /8000 × 8000.*60 megapixels/,
  ],
])('%s is refused, with the cause', async (_, file, status, message) => {
  expect(await owner.post('/api/pictures', await file())).toMatchObject({
    status,
    body: { message: expect.stringMatching(message) },
  });
});

test('a crop outside the picture is refused', async () => {
  const file = await halves(64, 64).png().toBuffer();
  for (const area of ['60,0,50,50', '0,0,0,10', '1,2,3', '.,.,.,.']) {
    expect((await owner.post(`/api/pictures?area=${area}`, file)).body.code).toBe('crop_invalid');
  }
});

test('a page shows its own uploads, and cannot name those of another', async () => {
  const mine = await publishedPage(server);
  const file = await halves(100, 100).png().toBuffer();
  const { id, url } = await mine.owner.must('POST', '/api/pictures', file);
  expect((await mine.owner.must('POST', '/api/pictures', file)).id).toBe(id);

  const customSettings = { backgroundType: 'image', backgroundImage: { pictureId: id, opacity: 40, blur: 2 } };
  expect((await owner.put('/api/page/picture', { pictureId: id })).status).toBe(404);
  expect((await owner.patch('/api/theme', { customSettings })).status).toBe(404);

  expect((await mine.owner.must('PUT', '/api/page/picture', { pictureId: id })).profilePicture).toBe(url);
  await mine.owner.must('PATCH', '/api/theme', { customSettings });
  const { body } = await new Client(server).get(mine.path);
  expect(body).toContain(`src="/pictures/${id}.webp"`);
  expect(body).toContain(`--image:url(/pictures/${id}.webp)`);
});

test('uploads stop at the quota', async () => {
  const hoarder = await signUp(server);
  const filler = { filename: 'x', length: 100 * 1024 * 1024, metadata: { pageId: hoarder.user.pageId } };
  await server.withDatabase((db) => db.collection('pictures.files').insertOne(filler));
  expect((await hoarder.post('/api/pictures', await halves(64, 64).png().toBuffer())).body.message).toMatch(
    /limit of 100 MB/,
  );
});
