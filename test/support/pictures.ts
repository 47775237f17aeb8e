import { crc32, deflateSync } from 'node:zlib';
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

export function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** One bit for each pixel, so that a huge one is quick to make. A decoder widens each to four bytes. */
export function blankPng(width, height) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('PLTE', Buffer.alloc(6)),
    pngChunk('tRNS', Buffer.from([128])),
    pngChunk('IDAT', deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}
