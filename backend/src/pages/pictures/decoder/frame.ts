import type { Metadata, Region, Sharp } from 'sharp';
import type { CropArea, Framing } from '@domain/page/picture';

/** Three device pixels for each of the 104 at which it is shown. */
const AVATAR_SIZE = 312;
/** As much of a picture as each use can show. An avatar's allows for zooming in four times. */
export const LONGEST_SIDES = { avatar: 4 * AVATAR_SIZE, thumbnail: 1120, header: 1400, background: 1920 };
const TRANSPARENT = { r: 0, g: 0, b: 0, alpha: 0 };

interface Size {
  width: number;
  height: number;
}

type Shape = Pick<Metadata, 'width' | 'height' | 'orientation' | 'autoOrient'>;

/** Cuts, scales and turns a picture. Turning holds all of its pixels in memory, so that comes last. */
export function frame(picture: Sharp, metadata: Shape, { use, fit, area }: Framing): Sharp {
  if (use === 'avatar' && fit === 'fit') return fitInCircle(picture, metadata.autoOrient).autoOrient();
  const chosen = area ? picture.extract(regionOf(asStored(area, metadata.orientation), metadata)) : picture;
  if (use === 'avatar') return chosen.resize(AVATAR_SIZE, AVATAR_SIZE).autoOrient();
  const longest = LONGEST_SIDES[use];
  return chosen.resize(longest, longest, { fit: 'inside', withoutEnlargement: true }).autoOrient();
}

/** Its diagonal spans the square's inner circle, so no roundness can cut a corner off. */
function fitInCircle(picture: Sharp, size: Size): Sharp {
  const scale = AVATAR_SIZE / Math.hypot(size.width, size.height);
  const [width, height] = [Math.max(1, Math.floor(size.width * scale)), Math.max(1, Math.floor(size.height * scale))];
  const [left, top] = [Math.floor((AVATAR_SIZE - width) / 2), Math.floor((AVATAR_SIZE - height) / 2)];
  const margins = { left, top, right: AVATAR_SIZE - width - left, bottom: AVATAR_SIZE - height - top };
  return picture.resize(width, height, { fit: 'fill' }).extend({ ...margins, background: TRANSPARENT });
}

/** Where an area of the upright picture lies in the file, by its EXIF orientation. */
function asStored(upright: CropArea, orientation = 1): CropArea {
  const area =
    orientation >= 5 ? { x: upright.y, y: upright.x, width: upright.height, height: upright.width } : upright;
  return {
    ...area,
    ...([2, 3, 7, 8].includes(orientation) && { x: Math.max(0, 100 - area.x - area.width) }),
    ...([3, 4, 6, 7].includes(orientation) && { y: Math.max(0, 100 - area.y - area.height) }),
  };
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
