import type { Metadata } from 'sharp';
import { LIMITS } from '@domain/limits';
import type { Framing } from '@domain/page/picture';
import { Refusal } from '@domain/refusal';

/** For the decoder's whole process, of which Node and libvips take 60 MB. */
export const DECODER_MEGABYTES = 280;

/** For libheif, in pages of 64 KB. While it works on a tile, the process cannot check its own memory. */
export const WASM_PAGES = 2400;
const HEIC_TILE_MEGAPIXELS = 16;

/** As much as a JPEG can have. */
const LONGEST_SIDE = 65_535;

export const ANIMATION_LIMITS = { frames: 500, megapixels: 40, bytes: 2 * 1024 * 1024 };

const tooLarge = (message: string) => new Refusal('tooLarge', 'picture_too_large', message);
const SAVE_SMALLER = 'Save it smaller, or as an ordinary JPEG, and try again.';

export const needsTooMuchMemory = () =>
  tooLarge(`That picture takes more than the limit of ${DECODER_MEGABYTES} MB of memory to read. ${SAVE_SMALLER}`);

export const takesTooLong = () =>
  new Refusal(
    'unavailable',
    'picture_too_slow',
    'That picture took too long to read. Try again, or use a smaller one.',
  );

export const serverShortOfMemory = () =>
  new Refusal(
    'unavailable',
    'out_of_memory',
    'The server ran out of memory while reading that picture. Try again in a moment, or use a smaller one.',
  );

/** Refuses from the header alone, before any pixel is decoded. */
export function checkDimensions(metadata: Metadata, framing: Framing): void {
  const { width, height } = metadata.autoOrient;
  const exceeds = (megapixels: number) => width * height > megapixels * 1e6;
  const picture = `That picture is ${width} × ${height}`;
  if (Math.max(width, height) > LONGEST_SIDE) throw tooLarge(`${picture}: the limit is ${LONGEST_SIDE} pixels a side.`);
  const whole = decodedWhole(metadata, framing);
  if (whole && exceeds(whole.megapixels)) {
    throw tooLarge(`${picture}: the limit for ${whole.kind} is ${whole.megapixels} megapixels. ${SAVE_SMALLER}`);
  }
  if (exceeds(LIMITS.pictureMegapixels)) {
    throw tooLarge(`${picture}: the limit is ${LIMITS.pictureMegapixels} megapixels. Save it smaller and try again.`);
  }
}

export function checkHeicTile(width: number, height: number): void {
  if (width * height <= HEIC_TILE_MEGAPIXELS * 1e6) return;
  const limit = `the limit for a HEIC that is not stored in tiles is ${HEIC_TILE_MEGAPIXELS} megapixels`;
  throw tooLarge(`That picture is ${width} × ${height}: ${limit}. ${SAVE_SMALLER}`);
}

/** Most files are scaled down as they are read. These kinds are held whole, so each has the limit that fits in memory. */
function decodedWhole(metadata: Metadata, { area }: Framing): { kind: string; megapixels: number } | undefined {
  const { format, isProgressive, channels, chromaSubsampling, compression } = metadata;
  const isDeep = metadata.depth !== 'uchar';
  if (format === 'jpeg' && isProgressive) {
    if (channels === 4) return { kind: 'a progressive CMYK JPEG', megapixels: 18 };
    const hasFullColor = channels === 3 && chromaSubsampling === '4:4:4';
    return hasFullColor
      ? { kind: 'a progressive JPEG with full color detail', megapixels: 25 }
      : { kind: 'a progressive JPEG', megapixels: 46 };
  }
  if (format === 'png' && isProgressive) {
    return isDeep
      ? { kind: 'an interlaced 16-bit PNG', megapixels: 14 }
      : { kind: 'an interlaced PNG', megapixels: 26 };
  }
  if (compression === 'av1') {
    return isDeep ? { kind: 'an AVIF of 10 bits or more', megapixels: 6 } : { kind: 'an AVIF', megapixels: 13 };
  }
  if (format === 'gif') return { kind: 'a GIF', megapixels: 30 };
  return format === 'webp' && area ? { kind: 'cropping a WebP', megapixels: 18 } : undefined;
}
