import sharp, { type Metadata } from 'sharp';
import { formatBytes } from '../../../../../domain/limits';
import { checkPictureSize, type Framing } from '../../../../../domain/page/picture';
import { invalid, Refusal } from '../../../../../domain/refusal';
import { kindOf } from './file-kind';
import { frame } from './frame';
import { ANIMATION_LIMITS, checkDimensions, needsTooMuchMemory, serverShortOfMemory } from './size-limits';
import { whyUnreadable } from './why-unreadable';

/** Three device pixels for each of 44. */
const SMALL_SIZE = 132;
// The default also fails on warnings, which many phones' files cause.
const READING = { failOn: 'error', limitInputPixels: false } as const;
const STILL = { quality: 82 };
const MOVING = { quality: 75, effort: 1 };
const TRY_SHORTER = 'Try a shorter or smaller one.';

/** An upright WebP of the size shown. None of the original's metadata is carried over. */
export interface Encoded {
  webp: Buffer;
  /** A thumbnail's small, square copy. */
  small?: Buffer;
  /** Says why an animation has become a still. */
  notice?: string;
}

/** The server keeps the last result. An animation gives a still first, as the fallback if encoding runs out of time or memory. */
export async function* encodePicture(file: Buffer, framing: Framing): AsyncIterable<Encoded> {
  checkPictureSize(file.length);
  let metadata: Metadata;
  let still: Encoded;
  try {
    metadata = await sharp(file, READING).metadata();
    checkDimensions(metadata, framing);
    still = await encode(file, metadata, framing, false);
  } catch (error) {
    throw await explained(error, file);
  }

  const stillBecause = (why: string) => ({ ...still, notice: `This picture will not move: ${why}` });
  const { format, width, height, pages: frames = 1 } = metadata;
  const { frames: maxFrames, megapixels, bytes } = ANIMATION_LIMITS;
  if (frames === 1 || (format !== 'gif' && format !== 'webp')) {
    yield (await isOtherAnimation(file, metadata)) ? stillBecause('only GIF and WebP animations do.') : still;
  } else if (frames > maxFrames || frames * width * height > megapixels * 1e6) {
    const limit = `${maxFrames} frames and ${megapixels} megapixels in all`;
    yield stillBecause(`it has ${frames} frames of ${width} × ${height}, and the limit is ${limit}.`);
  } else {
    yield stillBecause(`its animation could not be converted. ${TRY_SHORTER}`);
    const moving = await encode(file, metadata, framing, true).catch(() => undefined);
    if (!moving) return;
    const isLight = moving.webp.length + (moving.small?.length ?? 0) <= bytes;
    yield isLight ? moving : stillBecause(`its animation comes to more than ${formatBytes(bytes)}. ${TRY_SHORTER}`);
  }
}

async function encode(file: Buffer, metadata: Metadata, framing: Framing, animated: boolean): Promise<Encoded> {
  const options = animated ? MOVING : STILL;
  const webp = await frame(sharp(file, { ...READING, animated }), metadata, framing)
    .webp(options)
    .toBuffer();
  if (framing.use !== 'thumbnail') return { webp };
  return { webp, small: await sharp(webp, { animated }).resize(SMALL_SIZE, SMALL_SIZE).webp(options).toBuffer() };
}

/** Of an animated PNG or AVIF, libvips sees only one picture. */
async function isOtherAnimation(file: Buffer, { format }: Metadata): Promise<boolean> {
  return format === 'png' ? (await kindOf(file))?.ext === 'apng' : file.toString('latin1', 4, 12) === 'ftypavis';
}

async function explained(error: unknown, file: Buffer): Promise<Refusal> {
  if (error instanceof Refusal) return error;
  const { message } = error as Error;
  if (/(memory|security) limit/i.test(message)) return needsTooMuchMemory();
  if (/(out of|insufficient|not enough) memory|bad_alloc|allocation (failed|error)/i.test(message))
    return serverShortOfMemory();
  return invalid('picture_unreadable', await whyUnreadable(file));
}
