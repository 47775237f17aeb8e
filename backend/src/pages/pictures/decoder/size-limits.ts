import type { Metadata } from 'sharp';
import { LIMITS } from '@domain/limits';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import type { Framing } from '@domain/page/picture';
import { Refusal } from '@domain/refusal';

/** For the decoder's whole process, of which Node and libvips take 60 MB. */
export const DECODER_MEGABYTES = 280;

/** For libheif, in pages of 64 KB. While it works on a tile, the process cannot check its own memory. */
export const WASM_PAGES = 2400;

/** Most files are scaled down as they are read. These kinds are held whole, so each has the limit that fits in memory. */
const MEGAPIXELS = {
  cmykJpeg: 18,
  fullColorJpeg: 25,
  jpeg: 46,
  deepPng: 14,
  png: 26,
  deepAvif: 6,
  avif: 13,
  gif: 30,
  croppedWebp: 18,
  heic: 16,
};

type HeldWhole = keyof typeof MEGAPIXELS;

/** As much as a JPEG can have. */
const LONGEST_SIDE = 65_535;

export const ANIMATION_LIMITS = { frames: 500, megapixels: 40, bytes: 2 * 1024 * 1024 };

const tooLarge = (reason: Message) => new Refusal('tooLarge', 'picture_too_large', reason);

export const needsTooMuchMemory = () => tooLarge(msg.pictureNeedsMemory({ megabytes: DECODER_MEGABYTES }));

export const takesTooLong = () => new Refusal('unavailable', 'picture_too_slow', msg.pictureTooSlow());

export const serverShortOfMemory = () => new Refusal('unavailable', 'out_of_memory', msg.outOfMemory());

/** Refuses from the header alone, before any pixel is decoded. */
export function checkDimensions(metadata: Metadata, framing: Framing): void {
  const { width, height } = metadata.autoOrient;
  if (Math.max(width, height) > LONGEST_SIDE)
    throw tooLarge(msg.pictureSideTooLong({ width, height, max: LONGEST_SIDE }));
  const kind = heldWhole(metadata, framing);
  if (kind) checkHeldWhole(kind, width, height);
  const megapixels = LIMITS.pictureMegapixels;
  if (width * height > megapixels * 1e6) throw tooLarge(msg.pictureTooLarge({ width, height, megapixels }));
}

/** Of a HEIC, one tile at a time is held whole. */
export function checkHeldWhole(kind: HeldWhole, width: number, height: number): void {
  const megapixels = MEGAPIXELS[kind];
  if (width * height > megapixels * 1e6)
    throw tooLarge(msg.pictureTooLargeForKind({ width, height, kind, megapixels }));
}

function heldWhole(metadata: Metadata, { area }: Framing): HeldWhole | undefined {
  const { format, isProgressive, channels, chromaSubsampling, compression } = metadata;
  const isDeep = metadata.depth !== 'uchar';
  if (format === 'jpeg' && isProgressive) {
    if (channels === 4) return 'cmykJpeg';
    return channels === 3 && chromaSubsampling === '4:4:4' ? 'fullColorJpeg' : 'jpeg';
  }
  if (format === 'png' && isProgressive) return isDeep ? 'deepPng' : 'png';
  if (compression === 'av1') return isDeep ? 'deepAvif' : 'avif';
  if (format === 'gif') return 'gif';
  return format === 'webp' && area ? 'croppedWebp' : undefined;
}
