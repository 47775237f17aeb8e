import type { Block } from '../blocks/block';
import type { ImportedProfile } from './content';
import { asLink, isLinkOrHeading } from './link';
import type { Page } from './page';
import type { SocialLink } from './social-link';

const encoder = new TextEncoder();

/** With JSON's escapes, as a restore stores all of a page in one event. */
const bytesOf = (text: string) => encoder.encode(JSON.stringify(text)).length - 2;

export function itemBytes(item: Block | SocialLink): number {
  if (!('kind' in item)) return bytesOf(item.url + item.username);
  if (!isLinkOrHeading(item)) return encoder.encode(JSON.stringify(item)).length;
  return bytesOf(asLink(item).url + item.title + item.description);
}

const profileBytes = ({ displayName = '', bio = '', seoTitle = '', seoDescription = '' }: ImportedProfile) =>
  bytesOf(displayName + bio + seoTitle + seoDescription);

export function textBytes(page: Page): number {
  return [...page.blocks.items, ...page.socialLinks.items].reduce(
    (sum, item) => sum + itemBytes(item),
    profileBytes(page),
  );
}
