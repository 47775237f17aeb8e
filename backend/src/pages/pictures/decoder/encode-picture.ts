import sharp, { type Sharp } from 'sharp';
import { formatBytes } from '@domain/limits';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import { checkPictureSize, type Framing } from '@domain/page/picture';
import { invalid, Refusal } from '@domain/refusal';
import { sentences } from '@domain/text';
import { frame } from './frame';
import { READING, readStill, type Still } from './read-still';
import { ANIMATION_LIMITS, needsTooMuchMemory, serverShortOfMemory } from './size-limits';
import { whyUnreadable } from './why-unreadable';

/** Three device pixels for each of 44. */
const SMALL_SIZE = 132;
const STILL = { quality: 82 };
const MOVING = { quality: 75, effort: 1 };

/** An upright WebP of the size shown. None of the original's metadata is carried over. */
export interface Encoded {
  webp: Buffer;
  /** A thumbnail's small, square copy. */
  small?: Buffer;
  /** Says how it differs from the file, as when an animation has become a still. */
  notice?: Message;
}

/** The server keeps the last result. An animation gives a still first, as the fallback if encoding runs out of time or memory. */
export async function* encodePicture(file: Buffer, framing: Framing): AsyncIterable<Encoded> {
  checkPictureSize(file.length);
  let read: Still;
  let still: Encoded;
  try {
    read = await readStill(file, framing);
    still = { ...(await encode(read.picture, framing, false)), notice: sentences(...read.notices) };
  } catch (error) {
    throw await explained(error, file);
  }

  const { format, width, height, pages: frames = 1 } = read.metadata;
  const { frames: maxFrames, megapixels, bytes } = ANIMATION_LIMITS;
  if (frames === 1 || (format !== 'gif' && format !== 'webp')) {
    yield still;
  } else if (frames > maxFrames || frames * width * height > megapixels * 1e6) {
    yield { ...still, notice: msg.animationTooLarge({ frames, width, height, maxFrames, megapixels }) };
  } else {
    yield { ...still, notice: msg.animationFailed() };
    const animation = frame(sharp(file, { ...READING, animated: true }), read.metadata, framing);
    const moving = await encode(animation, framing, true).catch(() => undefined);
    if (!moving) return;
    const isLight = moving.webp.length + (moving.small?.length ?? 0) <= bytes;
    yield isLight ? moving : { ...still, notice: msg.animationTooHeavy({ limit: formatBytes(bytes) }) };
  }
}

async function encode(picture: Sharp, framing: Framing, animated: boolean): Promise<Encoded> {
  const options = animated ? MOVING : STILL;
  const webp = await picture.webp(options).toBuffer();
  if (framing.use !== 'thumbnail') return { webp };
  return { webp, small: await sharp(webp, { animated }).resize(SMALL_SIZE, SMALL_SIZE).webp(options).toBuffer() };
}

async function explained(error: unknown, file: Buffer): Promise<Refusal> {
  if (error instanceof Refusal) return error;
  const { message } = error as Error;
  if (/(memory|security) limit/i.test(message)) return needsTooMuchMemory();
  if (/(out of|insufficient|not enough) memory|bad_alloc|allocation (failed|error)/i.test(message))
    return serverShortOfMemory();
  return invalid('picture_unreadable', await whyUnreadable(file));
}
