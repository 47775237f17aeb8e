import { setImmediate } from 'node:timers/promises';
import type { Metadata } from 'sharp';
import type { HeifPicture, Transform } from './libheif';
import { checkHeldWhole } from './size-limits';

/** A larger photo is halved as it is read, which leaves more than any use needs. */
const MAX_PIXELS_KEPT = 13e6;

interface Pixels {
  data: Buffer;
  width: number;
  height: number;
  channels: 3 | 4;
}

/** Upright. Phones store a photo as a grid of small tiles, so one of 48 megapixels is never in memory whole. */
export async function decodeHeic(picture: HeifPicture, metadata: Metadata): Promise<Pixels> {
  const step = metadata.width * metadata.height > MAX_PIXELS_KEPT ? 2 : 1;
  const [width, height] = [Math.floor(metadata.width / step), Math.floor(metadata.height / step)];
  const channels = metadata.hasAlpha ? 4 : 3;
  const canvas: Pixels = { data: Buffer.alloc(width * height * channels), width, height, channels };

  const { columns, rows, tileWidth, tileHeight } = picture.tiling();
  checkHeldWhole('heic', tileWidth, tileHeight);
  const upright = picture.transform();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const place: Transform = (x, y) => upright(column * tileWidth + x, row * tileHeight + y);
      picture.decodeTile(column, row, channels, (pixels, stride) =>
        paint(canvas, { pixels, stride, width: tileWidth, height: tileHeight, place }, step),
      );
      // Lets the process check its memory.
      await setImmediate();
    }
  }
  return canvas;
}

interface Tile {
  pixels: Uint8Array;
  stride: number;
  width: number;
  height: number;
  place: Transform;
}

/** Each pixel of the canvas is the mean of `step` × `step` of the tile's. */
function paint({ data, width, height, channels }: Pixels, tile: Tile, step: 1 | 2): void {
  const byte = (at: number) => tile.pixels[at] ?? 0;
  for (let row = 0; row < tile.height; row += step) {
    const [[startX, startY], [nextX, nextY]] = [tile.place(0, row), tile.place(1, row)];
    const down = step > 1 && row + 1 < tile.height ? tile.stride : 0;
    for (let column = 0; column < tile.width; column += step) {
      const x = Math.floor((startX + column * (nextX - startX)) / step);
      const y = Math.floor((startY + column * (nextY - startY)) / step);
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      const right = step > 1 && column + 1 < tile.width ? channels : 0;
      let from = row * tile.stride + column * channels;
      for (let to = (y * width + x) * channels, end = to + channels; to < end; to++, from++)
        data[to] = (byte(from) + byte(from + right) + byte(from + down) + byte(from + down + right) + 2) >> 2;
    }
  }
}
