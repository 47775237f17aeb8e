import sharp, { type Metadata, type Sharp } from 'sharp';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import type { Framing } from '@domain/page/picture';
import { decodeHeic } from './decode-heic';
import { drawSvg } from './draw-svg';
import { kindOf } from './file-kind';
import { frame, LONGEST_SIDES } from './frame';
import { HeifPicture } from './libheif';
import { checkDimensions } from './size-limits';
import { type Converted, fromCodes, fromProfile } from './to-srgb';

// The default also fails on warnings, which many phones' files cause.
export const READING = { failOn: 'error', limitInputPixels: false } as const;

export interface Still {
  /** Framed, and in sRGB. */
  picture: Sharp;
  /** Describes the file as it was uploaded. */
  metadata: Metadata;
  /** How the picture differs from the file. */
  notices: Message[];
}

/** Any kind of file as one picture. Of an animation, that is its first frame. */
export async function readStill(given: Buffer, framing: Framing): Promise<Still> {
  const stillBrand = STILL_BRANDS[given.toString('latin1', 4, 12)];
  const file = stillBrand ? Buffer.concat([given.subarray(0, 4), Buffer.from(stillBrand), given.subarray(12)]) : given;
  const metadata = await sharp(file, READING).metadata();
  if (metadata.format === 'svg') {
    const { png, notices } = await drawSvg(file, LONGEST_SIDES[framing.use]);
    return { ...(await readStill(png, framing)), notices };
  }

  checkDimensions(metadata, framing);
  const { picture, notice }: Converted =
    metadata.format === 'heif'
      ? await (metadata.compression === 'av1' ? readAvif : readHeic)(file, metadata, framing)
      : { picture: frame(sharp(file, READING), metadata, framing) };
  const isAnimation = stillBrand !== undefined || (metadata.format === 'png' && (await kindOf(file))?.ext === 'apng');
  const notices = [isAnimation && msg.animationUnsupported(), notice];
  return { picture, metadata, notices: notices.flatMap((each) => each || []) };
}

/** An animated AVIF or HEIC holds a still too, which libvips reads only under the brand of a still. */
const STILL_BRANDS: Partial<Record<string, string>> = {
  ftypavis: 'ftypavif',
  ftypmsf1: 'ftypmif1',
  ftyphevc: 'ftypheic',
};

/** libvips applies an ICC profile, but no color codes. */
async function readAvif(file: Buffer, metadata: Metadata, framing: Framing): Promise<Converted> {
  const picture = frame(sharp(file, READING), metadata, framing);
  if (metadata.icc) return { picture };
  // Decoded first, as the largest ones leave no memory for libheif until then.
  const decoded = await picture.png({ compressionLevel: 0 }).toBuffer();
  return fromCodes(sharp(decoded), new HeifPicture(file).colorCodes());
}

/** libvips reads only its header. */
async function readHeic(file: Buffer, metadata: Metadata, framing: Framing): Promise<Converted> {
  const heic = new HeifPicture(file);
  const { data, ...raw } = await decodeHeic(heic, metadata);
  const picture = frame(sharp(data, { raw }), { ...raw, autoOrient: raw }, framing);
  return metadata.icc ? fromProfile(picture, metadata.icc) : fromCodes(picture, heic.colorCodes());
}
