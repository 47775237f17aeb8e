import { formatBytes, LIMITS } from '../limits';
import { msg } from '../messages/rule.generated';
import { invalid, Refusal } from '../refusal';

export const isPictureId = (id: string) => /^[0-9a-f]{24}$/.test(id);

/** Relative to the installation's address. */
export const picturePath = (pictureId: string) => `/pictures/${pictureId}.webp`;

/** A thumbnail's small, square copy. */
export const smallPicturePath = (pictureId: string) => `/pictures/small/${pictureId}.webp`;

export const PICTURE_USES = ['avatar', 'background', 'thumbnail', 'header'] as const;
export type PictureUse = (typeof PICTURE_USES)[number];

/** `crop` fills the square, and `fit` shows the whole picture inside it. */
export const PICTURE_FITS = ['crop', 'fit'] as const;
export type PictureFit = (typeof PICTURE_FITS)[number];

/** In percent of the upright picture. */
export interface CropArea {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Framing {
  use: PictureUse;
  fit?: PictureFit;
  area?: CropArea;
}

export function parseCropArea(text: string): CropArea {
  const numbers = /^[\d.]+(,[\d.]+){3}$/.test(text) ? text.split(',').map(Number) : [];
  const [x = NaN, y = NaN, width = NaN, height = NaN] = numbers;
  // A little over 100 allows for a browser's rounding.
  if (!(width > 0 && height > 0 && x + width <= 100.1 && y + height <= 100.1)) {
    throw invalid('crop_invalid', msg.cropInvalid());
  }
  return { x, y, width, height };
}

export function checkPictureSize(bytes: number): void {
  if (bytes === 0) throw invalid('picture_empty', msg.fileEmpty());
  if (bytes > LIMITS.pictureBytes) {
    throw new Refusal('tooLarge', 'picture_too_large', msg.fileTooLarge({ limit: formatBytes(LIMITS.pictureBytes) }));
  }
}
