import type { Block } from '../blocks/block';
import { jsonBytes } from '../limits';
import { htmlLengthOf, linksInText } from '../markdown/markdown';
import { asLink, isLinkOrHeading } from './link';
import { TEXT_FIELDS } from './page-fields';
import type { SocialLink } from './social-link';
import type { Page } from './state';

/** With JSON's escapes, as a restore stores all of a page in one event. */
const bytesOf = (text: string) => jsonBytes(text) - 2;

function markdownIn(block: Block): string[] {
  if (block.kind === 'footer') return [block.legalText, block.privacyText];
  return block.kind === 'text' ? [block.text] : [];
}

/** Each link in a text is a target, whose id is added as the page is rendered. */
const TARGET_BYTES = 40;

/** A text of nothing but links or short lines is over ten times as long in HTML, which every render has to carry. */
const markupBytes = (text: string) =>
  Math.max(0, htmlLengthOf(text) - text.length) + TARGET_BYTES * linksInText(text).length;

export function itemBytes(item: Block | SocialLink): number {
  if (!('kind' in item)) return bytesOf(item.url + item.username);
  if (!isLinkOrHeading(item)) return markdownIn(item).reduce((sum, text) => sum + markupBytes(text), jsonBytes(item));
  return bytesOf(asLink(item).url + item.title + item.description);
}

const profileBytes = (page: Page) => bytesOf(TEXT_FIELDS.map((name) => page[name]).join(''));

export function textBytes(page: Page): number {
  return [...page.blocks.items, ...page.socialLinks.items].reduce(
    (sum, item) => sum + itemBytes(item),
    profileBytes(page),
  );
}
