import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { word } from '@domain/messages/message';
import { cropped, mirrored, phonePhoto, pictureFixture, turned, withColorCodes, withProfile } from '@test/support/heic';
import { colorAt, halves } from '@test/support/pictures';
import { encodePicture } from './encode-picture';
import { readStill } from './read-still';

async function read(file, framing = { use: 'thumbnail' }) {
  const { picture, notices } = await readStill(Buffer.from(file), framing);
  const { data: png, info } = await picture.png({ compressionLevel: 0 }).toBuffer({ resolveWithObject: true });
  const first = [...(await sharp(png).extract({ left: 0, top: 0, width: 1, height: 1 }).raw().toBuffer())].slice(0, 3);
  return { png, size: [info.width, info.height], first, notice: notices.map((each) => word(each, 'en')).join(' ') };
}

const distance = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));

describe('a HEIC', () => {
  // Its blue stripe is 88 pixels of 600, as the picture ends inside its last tiles.
  test.each([
    ['as stored', [], [700, 600], [0.5, 0.87], [0.5, 0.84]],
    ['a portrait', [turned(3)], [600, 700], [0.13, 0.5], [0.16, 0.5]],
    ['upside down', [turned(2)], [700, 600], [0.99, 0.13], [0.99, 0.16]],
    ['a mirrored selfie', [turned(3), mirrored()], [600, 700], [0.87, 0.99], [0.84, 0.99]],
    ['cropped, then turned', [cropped(500, 500), turned(1)], [500, 500], [0.93, 0.5], [0.92, 0.5]],
  ])('comes out upright and whole: %s', async (_, properties, expected, blue, red) => {
    const { png, size } = await read(phonePhoto(700, 600, ...properties));
    expect([size, await colorAt(png, ...blue), await colorAt(png, ...red)]).toEqual([expected, 'blue', 'red']);
    expect((await sharp(png).stats()).channels[1].min).toBeGreaterThan(50);
  });

  test('is cropped as it is seen', async () => {
    const area = { x: 0, y: 0, width: 14, height: 12 };
    const { png } = await read(phonePhoto(700, 600, turned(3)), { use: 'avatar', area });
    expect(await colorAt(png, 0.99, 0.99)).toBe('blue');
  });

  test('keeps its transparency, and may have 10 bits and odd sides', async () => {
    const { png } = await read(pictureFixture('half-clear.heic'));
    expect([await colorAt(png, 0.2, 0.5), await colorAt(png, 0.8, 0.5)]).toEqual(['red', 'clear']);
    const { size, first } = await read(pictureFixture('ten-bits.heic'));
    expect([size, distance(first, [0xc8, 0x3c, 0x32]) < 5]).toEqual([[121, 81], true]);
  });

  test('in Display P3 has the same colors by its profile and by its codes', async () => {
    const { icc } = await sharp(await halves(2, 2).withIccProfile('p3').png().toBuffer()).metadata();
    for (const colors of [withProfile(icc), withColorCodes(12, 13)])
      expect(distance((await read(phonePhoto(600, 600, colors))).first, [217, 42, 39])).toBeLessThan(5);
  });

  test('in a color space that is not known says so', async () => {
    expect((await read(phonePhoto(600, 600, withColorCodes(10, 17)))).notice).toMatch(/colors may look different/);
  });
});

describe('an AVIF', () => {
  test('that is animated is its first frame, with a notice', async () => {
    const { png, notice } = await read(pictureFixture('moving.avif'));
    expect([await colorAt(png, 0.5, 0.5), notice]).toEqual(['red', expect.stringMatching(/will not move/)]);
  });

  test.each([
    ['display-p3', /^$/],
    ['bt2020', /^$/],
    ['pq', /in HDR/],
    ['hlg', /in HDR/],
  ])('in %s without a profile keeps its colors', async (space, expected) => {
    const { first, notice } = await read(pictureFixture(`${space}.avif`));
    expect(distance(first, [0xaa, 0x88, 0x77])).toBeLessThan(5);
    expect(notice).toMatch(expected);
  });

  test.each([8, 10] as const)('of %i bits with a profile keeps its colors', async (bitdepth) => {
    const red = sharp({ create: { width: 16, height: 16, channels: 3, background: '#c83c32' } });
    const file = await red.withIccProfile('p3').avif({ effort: 0, quality: 90, bitdepth }).toBuffer();
    expect(distance((await read(file)).first, [0xc8, 0x3c, 0x32])).toBeLessThan(5);
  });
});

describe('an SVG', () => {
  const LOGO = '<rect width="2" height="1" fill="red"/><rect x="2" width="2" height="1" fill="blue"/>';
  const svg = (content, size = '') =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1" ${size}>${content}</svg>`;

  test.each([
    ['no size', svg(LOGO)],
    ['a size in millimetres', svg(LOGO, 'width="200mm" height="50mm"')],
    ['a vast size', svg(LOGO, 'width="400000" height="100000"')],
    [
      'a byte order mark and a long comment',
      `\ufeff<?xml version="1.0"?>\n<!--${' licence'.repeat(600)}-->${svg(LOGO)}`,
    ],
    ['no namespace, as copied from a web page', `\n<svg viewBox="0 0 4 1">${LOGO}</svg>`],
  ])('with %s is drawn sharp, at the size shown', async (_, file) => {
    const { png, size, notice } = await read(file);
    expect([size, notice]).toEqual([[1120, 280], '']);
    const edge = await sharp(png).extract({ left: 559, top: 9, width: 1, height: 1 }).raw().toBuffer();
    expect([...edge]).toEqual([255, 0, 0, 255]);
  });

  test('shows a picture that is embedded in it, and says what may look different', async () => {
    const data = (await halves(8, 2).png().toBuffer()).toString('base64');
    const { png, notice } = await read(
      svg(`<image width="4" height="1" href="data:image/png;base64,${data}"/><text/>`),
    );
    expect(await colorAt(png, 0.9, 0.5)).toBe('blue');
    expect(notice).toMatch(/^The text in this drawing[^.]*\. Convert[^.]*\.$/);
  });

  test('fetches nothing, and reads no file', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'linkfold-svg-'));
    writeFileSync(join(folder, 'logo.svg'), svg(`<g id="logo">${LOGO}</g>`));
    writeFileSync(join(folder, 'logo.xml'), LOGO);
    writeFileSync(join(folder, 'red.css'), 'rect { fill: red !important }');
    let connections = 0;
    const host = createServer((_, response) => response.end()).on('connection', () => connections++);
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const links = [folder, `file://${folder}`, `http://127.0.0.1:${host.address().port}`].map(
      (base) => `<style>@import url(${base}/red.css);</style><rect width="4" height="1" fill="none"/>
        <image width="4" height="1" href="${base}/logo.svg"/><use href="${base}/logo.svg#logo"/>
        <include xmlns="http://www.w3.org/2001/XInclude" href="${base}/logo.svg"><fallback/></include>`,
    );
    try {
      const { png, notice } = await read(svg(links.join('')));
      expect([(await sharp(png).stats()).channels[3].max, connections]).toEqual([0, 0]);
      expect(notice).toMatch(/links to other files, which are left out/);
      const withEntity = `<!DOCTYPE svg [<!ENTITY logo SYSTEM "file://${folder}/logo.xml">]>${svg('&logo;')}`;
      await expect(encodePicture(Buffer.from(withEntity), { use: 'avatar' }).next()).rejects.toThrow(
        /SVG drawing is damaged/,
      );
    } finally {
      host.close();
      rmSync(folder, { recursive: true });
    }
  });
});
