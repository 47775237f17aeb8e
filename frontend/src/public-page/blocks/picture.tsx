import type { PictureBlock } from '@domain/blocks/kinds/picture';
import { asTyped } from '../as-typed';
import { destination } from '../attributes';
import type { BlockProps, Look } from '../context';

const PICTURE_CSS = `
.lf .lf-figure a { display: block; }
.lf .lf-figure img { display: block; width: 100%; border-radius: min(var(--radius), 20px); }
.lf .lf-figure figcaption { margin-top: 6px; font-size: .85em; font-weight: 400; }`;

export const pictureLook: Look<PictureBlock> = { View: PictureView, styles: [[PICTURE_CSS]] };

function PictureView({ block: { id, pictureId, alt, caption, url, shape, ratio }, page }: BlockProps<PictureBlock>) {
  const src = page.pictureUrl(pictureId ?? '');
  const aspectRatio = { whole: String(ratio), wide: '16/9', square: '1' }[shape];
  return (
    <li>
      <figure className="lf-figure">
        <a {...destination({ id, url: url || src })} {...(!url && { target: '_blank' })}>
          <img
            src={src}
            alt={alt}
            loading="lazy"
            style={{ aspectRatio, objectFit: shape === 'whole' ? 'contain' : 'cover' }}
          />
        </a>
        {caption && <figcaption {...asTyped(caption)} />}
      </figure>
    </li>
  );
}
