import { linksInText } from '@domain/markdown/markdown';
import { msg } from '@domain/messages/rule.generated';
import { shorten, tidy } from '@domain/text';
import type { BlockBase, Kind } from '../kind';
import { partId } from '../parts';
import { markdownOf } from '../rules';

export const MAX_TEXT_LENGTH = 5000;

export interface TextBlock extends BlockBase<'text'> {
  /** Markdown. */
  text: string;
}

/** A `*` or `_` inside a word or a handle is a character, not a mark. */
const MARKDOWN_MARKS = /\]\([^()]*\)|[[\]\\]|^#+ |\*\*|(?<![\p{L}\p{N}@_])[*_]+(?=\S)|(?<=\S)[*_]+(?![\p{L}\p{N}_])/gmu;

const openingOf = ({ text }: TextBlock) => shorten(tidy(text.slice(0, 400).replace(MARKDOWN_MARKS, '')), 40) || 'Text';

export const TEXT: Kind<TextBlock> = {
  noun: msg.nounText,
  rank: 70,
  help: 'text is required: Markdown with bold, italics, links, lists and headings. HTML stays text.',
  defaults: { text: '' },
  rules: { text: markdownOf('text', msg.labelText(), MAX_TEXT_LENGTH, true) },
  nameOf: openingOf,
  targetsOf: (block) =>
    linksInText(block.text).map(({ key, label, url }) => ({ id: partId(block, key), title: label, url })),
};
