import { invalidField, oneOf } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { shorten } from '@domain/text';
import type { BlockBase, Kind } from '../kind';
import { MAX_DESCRIPTION_LENGTH, optionalAddress, requiredUpload, SHAPES, textOf } from '../rules';

export const PICTURE_SHAPES = ['whole', ...SHAPES] as const;
export const RATIOS = { min: 0.25, max: 8 };

export interface PictureBlock extends BlockBase<'picture'> {
  pictureId: string | null;
  alt: string;
  caption: string;
  /** Without one, a tap opens the picture itself. */
  url: string;
  shape: (typeof PICTURE_SHAPES)[number];
  /** Its width over its height, by which the page keeps room for a whole one. */
  ratio: number;
}

const nameOf = ({ caption, alt }: PictureBlock) => shorten(caption || alt, 60);

export const PICTURE: Kind<PictureBlock> = {
  noun: msg.nounPicture,
  rank: 80,
  help:
    'pictureId, from POST /api/pictures?use=thumbnail, and alt are required. shape is whole, wide or square; ' +
    'a whole one is fitted into a box of the given ratio of width to height.',
  defaults: { pictureId: null, alt: '', caption: '', url: '', shape: 'whole', ratio: 1 },
  rules: {
    pictureId: requiredUpload(msg.pictureRequired()),
    alt: textOf('alternative_text', msg.labelAlternativeText(), MAX_DESCRIPTION_LENGTH, { required: true }),
    caption: textOf('caption', msg.labelCaption(), MAX_DESCRIPTION_LENGTH),
    url: optionalAddress,
    shape: oneOf(PICTURE_SHAPES),
    ratio(value, name) {
      const { min, max } = RATIOS;
      if (typeof value !== 'number' || value < min || value > max)
        throw invalidField(msg.mustBeInRange({ name, min, max }));
      return value;
    },
  },
  uploads: { pictureId: 'picture' },
  nameOf,
  targetsOf: (block) => [{ id: block.id, title: nameOf(block), url: block.url }],
  shownAt: (block) => (block.pictureId ? block : undefined),
};
