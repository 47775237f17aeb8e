import type { Link } from './link';
import type { ImportedProfile, Page } from './page';
import type { SocialLink } from './social-link';

const encoder = new TextEncoder();

/** With JSON's escapes, as a restore stores all of a page in one event. */
const bytesOf = (text: string) => encoder.encode(JSON.stringify(text)).length - 2;

export const linkBytes = (link: Link | SocialLink) =>
  bytesOf(link.url + ('title' in link ? link.title + link.description : link.username));

const profileBytes = ({ displayName = '', bio = '', seoTitle = '', seoDescription = '' }: ImportedProfile) =>
  bytesOf(displayName + bio + seoTitle + seoDescription);

export function textBytes(page: Page): number {
  return [...page.links.items, ...page.socialLinks.items].reduce(
    (sum, link) => sum + linkBytes(link),
    profileBytes(page),
  );
}
