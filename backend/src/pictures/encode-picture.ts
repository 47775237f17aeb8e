import sharp, { type Region, type Sharp } from 'sharp';
import { LIMITS } from '../../../domain/limits';
import { checkPictureSize, type CropArea, type Framing } from '../../../domain/page/picture';
import { invalid, Refusal } from '../../../domain/refusal';
import { whyUnreadable } from './unreadable-files';

/** Three device pixels for each of the 104 at which it is shown. */
const AVATAR_SIZE = 312;
const BACKGROUND_SIZE = 1920;
const THUMBNAIL_SIZE = 1120;
/** Three device pixels for each of 44. */
const SMALL_SIZE = 132;
const TRANSPARENT = { r: 0, g: 0, b: 0, alpha: 0 };

// SVG's decoder can be made to do unbounded work. It is here for our own share images, and no upload reaches it.
const UPLOAD_SIGNATURES = /^(\xff\xd8\xff|\x89PNG\r\n|GIF8|RIFF.{4}WEBP|\0.{3}ftyp|II\*\0|MM\0\*)/s;
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif', 'Tiff', 'Svg'].map((format) => `VipsForeignLoad${format}Buffer`),
});
sharp.cache(false);

interface Size {
  width: number;
  height: number;
}

/** Gives an upright WebP of the size shown. None of the original's metadata is carried over. */
export async function encodePicture(file: Buffer, framing: Framing): Promise<Buffer> {
  checkPictureSize(file.length);
  try {
    if (!UPLOAD_SIGNATURES.test(file.toString('latin1', 0, 12))) throw new Error('Not a known format');
    // The default also fails on warnings, which many phones' files cause.
    const picture = sharp(file, { autoOrient: true, failOn: 'error', limitInputPixels: false });
    const size = (await picture.metadata()).autoOrient;
    if (size.width * size.height > LIMITS.pictureMegapixels * 1e6) {
      const message = `That picture is ${size.width} × ${size.height}: the limit is ${LIMITS.pictureMegapixels} megapixels`;
      throw new Refusal('tooLarge', 'picture_too_large', message);
    }
    return await frame(picture, size, framing).webp({ quality: 82 }).timeout({ seconds: 15 }).toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : invalid('picture_unreadable', whyUnreadable(file));
  }
}

/** `webp` is what `encodePicture` gave. */
export const smallCopy = (webp: Buffer) => sharp(webp).resize(SMALL_SIZE, SMALL_SIZE).webp({ quality: 82 }).toBuffer();

function frame(picture: Sharp, size: Size, { use, fit, area }: Framing): Sharp {
  if (use === 'avatar' && fit === 'fit') return fitInCircle(picture, size);
  const chosen = area ? picture.extract(regionOf(area, size)) : picture;
  if (use === 'avatar') return chosen.resize(AVATAR_SIZE, AVATAR_SIZE);
  const longest = use === 'thumbnail' ? THUMBNAIL_SIZE : BACKGROUND_SIZE;
  return chosen.resize(longest, longest, { fit: 'inside', withoutEnlargement: true });
}

/** Its diagonal spans the square's inner circle, so no roundness can cut a corner off. */
function fitInCircle(picture: Sharp, size: Size): Sharp {
  const scale = AVATAR_SIZE / Math.hypot(size.width, size.height);
  const [width, height] = [Math.max(1, Math.floor(size.width * scale)), Math.max(1, Math.floor(size.height * scale))];
  const [left, top] = [Math.floor((AVATAR_SIZE - width) / 2), Math.floor((AVATAR_SIZE - height) / 2)];
  const margins = { left, top, right: AVATAR_SIZE - width - left, bottom: AVATAR_SIZE - height - top };
  return picture.resize(width, height, { fit: 'fill' }).extend({ ...margins, background: TRANSPARENT });
}

function regionOf(area: CropArea, size: Size): Region {
  const span = (start: number, length: number, full: number) => {
    const from = Math.min(full - 1, Math.round((start * full) / 100));
    return [from, Math.max(1, Math.min(full - from, Math.round((length * full) / 100)))] as const;
  };
  const [left, width] = span(area.x, area.width, size.width);
  const [top, height] = span(area.y, area.height, size.height);
  return { left, top, width, height };
}
