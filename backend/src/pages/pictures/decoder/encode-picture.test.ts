import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { word } from '@domain/messages/message';
import { animation, colorAt, halves, pngChunk } from '@test/support/pictures';
import { encodePicture } from './encode-picture';

async function encoded(file, framing = { use: 'background' }) {
  let last;
  for await (const picture of encodePicture(await file, framing)) last = picture;
  return last;
}

const pixelsOf = (picture) => sharp(picture).removeAlpha().raw().toBuffer();
const flat = (width, height, channels: 3 | 4 = 3) => sharp({ create: { width, height, channels, background: '#a87' } });

test.each([1, 2, 3, 4, 5, 6, 7, 8])('with orientation %i, the area is of the picture as seen', async (orientation) => {
  const slopes = Buffer.from(Array.from({ length: 200 * 100 }, (_, at) => [at % 200, (at / 200) * 2, 0]).flat());
  const raw = { width: 200, height: 100, channels: 3 } as const;
  const photo = await sharp(slopes, { raw }).withMetadata({ orientation }).jpeg().toBuffer();
  const upright = await sharp(photo).autoOrient().png().toBuffer();
  const framing = { use: 'background', area: { x: 10, y: 20, width: 30, height: 50 } };

  const [actual, expected] = [(await encoded(photo, framing)).webp, (await encoded(upright, framing)).webp];
  expect((await sharp(actual).metadata()).width).toBe(orientation < 5 ? 60 : 30);
  const [got, wanted] = [await pixelsOf(actual), await pixelsOf(expected)];
  expect(Math.max(...got.map((value, at) => Math.abs(value - wanted[at])))).toBeLessThan(16);
});

test.each([
  ['CMYK', (picture) => picture.withIccProfile('cmyk').jpeg()],
  ['Display P3', (picture) => picture.withIccProfile('p3').jpeg()],
  ['16 bits', (picture) => picture.toColourspace('rgb16').png({ progressive: true })],
  ['a progressive JPEG', (picture) => picture.jpeg({ progressive: true })],
])('%s keeps its colors', async (_, save) => {
  const [red, green, blue] = await pixelsOf((await encoded(save(flat(33, 17)).toBuffer())).webp);
  expect(Math.hypot(red - 0xaa, green - 0x88, blue - 0x77)).toBeLessThan(10);
});

test.each([
  [1, 1],
  [1, 9000],
  [9000, 1],
])('%i × %i can be used in every way', async (width, height) => {
  const file = await flat(width, height).png().toBuffer();
  for (const framing of [{ use: 'avatar' }, { use: 'avatar', fit: 'fit' }, { use: 'background' }, { use: 'thumbnail' }])
    expect((await sharp((await encoded(file, framing)).webp).metadata()).format).toBe('webp');
});

describe('a kind that is decoded whole is refused from its header, past its own limit', () => {
  const jpeg = (picture, chromaSubsampling) => async (width, height) => {
    const file = await picture.jpeg({ progressive: true, chromaSubsampling }).toBuffer();
    const frameHeader = file.indexOf(Buffer.from([0xff, 0xc2]));
    file.writeUInt16BE(height, frameHeader + 5);
    file.writeUInt16BE(width, frameHeader + 7);
    return file;
  };
  const png = (picture) => async (width, height) => {
    const file = await picture.png({ progressive: true }).toBuffer();
    file.writeUInt32BE(width, 16);
    file.writeUInt32BE(height, 20);
    file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
    return file;
  };

  test.each([
    [jpeg(flat(8, 8), '4:4:4'), 7000, 5000, 'for a progressive JPEG with full color detail is 25'],
    [jpeg(flat(8, 8).toColourspace('cmyk'), '4:4:4'), 6000, 4000, 'for a progressive CMYK JPEG is 18'],
    [jpeg(flat(8, 8), '4:2:0'), 9000, 6000, 'for a progressive JPEG is 46'],
    [png(flat(8, 8, 4).toColourspace('rgb16')), 5000, 4000, 'for an interlaced 16-bit PNG is 14'],
    [png(flat(8, 8)), 8000, 5000, 'for an interlaced PNG is 26'],
  ])('%#', async (claiming, width, height, limit) => {
    await expect(encoded(claiming(width, height))).rejects.toMatchObject({
      code: 'picture_too_large',
      message: expect.stringContaining(`${width} × ${height}: the limit ${limit} megapixels. Save it smaller`),
    });
  });
});

describe('an animation', () => {
  test.each([
    ['gif', { use: 'avatar', area: { x: 10, y: 10, width: 50, height: 50 } }, 312],
    ['gif', { use: 'avatar', fit: 'fit' }, 312],
    ['gif', { use: 'background' }, 40],
    ['webp', { use: 'thumbnail' }, 40],
  ] as const)('%s moves as %j', async (format, framing, height) => {
    const file = animation(60, 40, 3).toFormat(format, { delay: [100, 200, 300], loop: 0 });
    const { webp, small, notice } = await encoded(file.toBuffer(), framing);
    expect(notice).toBeUndefined();
    expect(await sharp(webp).metadata()).toMatchObject({ pages: 3, height, delay: [100, 200, 300], loop: 0 });
    expect(await colorAt(await sharp(webp, { page: 1 }).png().toBuffer(), 0.5, 0.5)).toBe('blue');
    expect(small && (await sharp(small).metadata()).pages).toBe(framing.use === 'thumbnail' ? 3 : undefined);
  });

  const noise = () =>
    sharp(randomBytes(600 * 600 * 12), { raw: { width: 600, height: 7200, pageHeight: 600, channels: 1 } });
  async function animatedPng() {
    const png = await halves(8, 8).png().toBuffer();
    const control = pngChunk('acTL', Buffer.from([0, 0, 0, 2, 0, 0, 0, 0]));
    return Buffer.concat([png.subarray(0, 33), control, png.subarray(33)]);
  }

  test.each([
    ['too many frames', () => animation(4, 4, 501).gif({ effort: 1 }).toBuffer(), /501 frames of 4 × 4.*limit is 500/],
    ['too many bytes', () => noise().webp({ effort: 0, quality: 90 }).toBuffer(), /more than 2 MB/],
    ['the PNG format', animatedPng, /only GIF and WebP/],
  ])('with %s is a still, and says why', async (_, file, why) => {
    const { webp, notice } = await encoded(file());
    expect((await sharp(webp).metadata()).pages).toBeUndefined();
    expect(word(notice, 'en')).toMatch(/^This picture will not move: /);
    expect(word(notice, 'en')).toMatch(why);
  });

  test('is not what a one-frame GIF or a TIFF of two pages is', async () => {
    expect((await encoded(halves(8, 8).gif().toBuffer())).notice).toBeUndefined();
    expect((await encoded(animation(8, 8, 2).tiff().toBuffer())).notice).toBeUndefined();
  });
});
