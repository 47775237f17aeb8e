import sharp from 'sharp';
import { type Encoded, encodePicture } from '@backend/pages/pictures/decoder/encode-picture';
import type { PictureUse } from '@domain/page/picture';
import { ARTWORK, type ArtworkName } from '@domain/samples/artwork';

/** A sample's artwork, as an upload of it would be stored. */
export async function drawArtwork(name: ArtworkName, use: PictureUse): Promise<Encoded> {
  const png = await sharp(Buffer.from(ARTWORK[name]())).png({ compressionLevel: 0 }).toBuffer();
  for await (const encoded of encodePicture(png, { use })) return encoded;
  throw new Error(`The artwork ${name} could not be drawn`);
}
