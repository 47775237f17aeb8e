import sharp from 'sharp';

/** Red on the left and blue on the right, so that a test can tell how it was turned and cut. */
export function halves(width, height) {
  const right = { create: { width: width / 2, height, channels: 3, background: 'blue' } } as const;
  return sharp({ create: { width, height, channels: 3, background: 'red' } }).composite([
    { input: right, left: width / 2, top: 0 },
  ]);
}

/** Names the colour at a point given in shares of the width and height. */
export async function colorAt(picture, x, y) {
  const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = (Math.floor(y * info.height) * info.width + Math.floor(x * info.width)) * 4;
  if (data[at + 3] < 128) return 'clear';
  return data[at] > data[at + 2] ? 'red' : 'blue';
}

/** Frames that are red and blue in turn. */
export function animation(width, height, frames) {
  const colored = (frame) => Buffer.alloc(width * height * 3, Uint8Array.from(frame % 2 ? [0, 0, 255] : [255, 0, 0]));
  const pixels = Buffer.concat(Array.from({ length: frames }, (_, frame) => colored(frame)));
  return sharp(pixels, { raw: { width, height: height * frames, pageHeight: height, channels: 3 } });
}
