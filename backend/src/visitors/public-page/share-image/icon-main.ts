// An icon's own process. The server sends it one job, and gets the PNG back.
import sharp from 'sharp';
import { parseColor } from '@domain/theme/color';

/** What an iPhone's home screen shows. */
const SIZE = 180;

export interface IconJob {
  picture: Buffer;
  /** Shows through a transparent picture, which iOS would fill with black. */
  background: string;
}

process.on('message', ({ picture, background }: IconJob) => {
  const [r, g, b] = parseColor(background) ?? [255, 255, 255];
  void sharp(picture)
    .resize(SIZE, SIZE, { position: 'attention' })
    .flatten({ background: { r, g, b } })
    .png({ palette: true })
    .toBuffer()
    .then((png) => process.send?.({ result: png }, () => process.disconnect()));
});
