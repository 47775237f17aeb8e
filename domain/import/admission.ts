import { formatBytes, LIMITS } from '../limits';
import { addressKey } from '../page/address';
import { isHeading, type Link } from '../page/link';
import type { ImportedProfile, Page } from '../page/page';
import type { SocialLink } from '../page/social-link';
import { linkBytes, textBytes } from '../page/text-size';

const ALREADY_THERE = 'Already on your page';

const keyOf = (link: Link | SocialLink) => {
  if ('platform' in link) return `${link.platform} ${addressKey(link.username).toLowerCase()}`;
  return isHeading(link) ? `heading ${link.title.toLowerCase()}` : `link ${addressKey(link.url)}`;
};

/** Gives the function that takes a file's entries one by one, and says why if one cannot be added to `page`. */
export function admissionTo(page: Page, profile: ImportedProfile): (link: Link | SocialLink) => string | undefined {
  const onPage = new Map<string, number>();
  for (const key of [...page.links.items, ...page.socialLinks.items].map(keyOf))
    onPage.set(key, (onPage.get(key) ?? 0) + 1);
  const inFile = new Map<string, number>();
  const counts = { links: page.links.items.length, socialLinks: page.socialLinks.items.length };
  let bytes = textBytes({ ...page, ...profile });

  return (link) => {
    const key = keyOf(link);
    const seen = inFile.get(key) ?? 0;
    inFile.set(key, seen + 1);
    // Two sections may well have the same heading.
    const mayRepeat = 'title' in link && isHeading(link);
    if ((onPage.get(key) ?? 0) > (mayRepeat ? seen : 0)) return ALREADY_THERE;
    if (seen > 0 && !mayRepeat) return 'An earlier entry has the same address';

    const list = 'title' in link ? 'links' : 'socialLinks';
    if (counts[list] >= LIMITS[list])
      return `A page can have at most ${LIMITS[list]} ${list === 'links' ? 'links' : 'social links'}`;
    if (bytes + linkBytes(link) > LIMITS.pageTextBytes)
      return `A page can hold at most ${formatBytes(LIMITS.pageTextBytes)} of text`;
    counts[list]++;
    bytes += linkBytes(link);
    return undefined;
  };
}
