import { picturePath, smallPicturePath } from '@domain/page/picture';
import { BASE_PATH } from '@frontend/lib/base-path';

export const uploadUrl = (id: string) => BASE_PATH + picturePath(id);
export const smallUploadUrl = (id: string) => BASE_PATH + smallPicturePath(id);

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
