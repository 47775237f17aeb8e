import { shorten, tidy } from '../text';
import type { BlockBase, Kind } from './kind';
import { markdownOf } from './rules';

export const MAX_TEXT_LENGTH = 5000;

export interface TextBlock extends BlockBase<'text'> {
  /** Markdown. */
  text: string;
}

const openingOf = ({ text }: TextBlock) =>
  shorten(tidy(text.slice(0, 400).replace(/\]\([^)]*\)|[*_#[\]\\]/g, '')), 40) || 'Text';

export const TEXT: Kind<TextBlock> = {
  noun: 'text',
  help: 'text is required: Markdown with bold, italics, links, lists and headings. HTML stays text.',
  defaults: { text: '' },
  rules: { text: markdownOf('Text', MAX_TEXT_LENGTH, { required: true }) },
  nameOf: openingOf,
  // All of its links count as one.
  targetsOf: (block) => [{ id: block.id, title: openingOf(block), url: '' }],
};
