import { type Block, nameOf, targetsOf } from '../blocks/block';
import { formatBytes, LIMITS } from '../limits';
import { msg } from '../messages/import.generated';
import type { Message } from '../messages/message';
import { addressKey } from '../page/address';
import { ROOM } from '../page/room';
import type { SocialLink } from '../page/social-link';
import type { ImportedProfile, Page } from '../page/state';
import { itemBytes, textBytes } from '../page/text-size';

function keyOf(item: Block | SocialLink): string {
  if (!('kind' in item)) return `${item.platform} ${addressKey(item.username).toLowerCase()}`;
  if (item.kind === 'link') return `link ${addressKey(item.url)}`;
  if (item.kind === 'text') return `text ${item.text}`;
  // Two lists of dates, or two feeds of one site, have the same name. A page has one footer, whatever is in it.
  const targets = item.kind === 'footer' ? [] : targetsOf(item).map(({ title, url }) => `${title} ${url}`);
  return [item.kind, nameOf(item), ...targets].join(' ').toLowerCase();
}

/** Why an entry cannot be added, and the block that stands for it if the page has one. */
interface Obstacle {
  reason: Message;
  twinId?: string;
}

/** Gives the function that takes a file's entries one by one, and says why if one cannot be added to `page`. */
export function admissionTo(page: Page, profile: ImportedProfile): (item: Block | SocialLink) => Obstacle | undefined {
  const onPage = new Map<string, string[]>();
  for (const item of [...page.blocks.items, ...page.socialLinks.items])
    onPage.set(keyOf(item), [...(onPage.get(keyOf(item)) ?? []), item.id]);
  const inFile = new Map<string, number>();
  const shownInFile = new Set<string>();
  const counts = { blocks: page.blocks.items.length, socialLinks: page.socialLinks.items.length };
  let bytes = textBytes({ ...page, ...profile });

  return (item) => {
    const key = keyOf(item);
    const seen = inFile.get(key) ?? 0;
    inFile.set(key, seen + 1);
    // Two sections may well have the same heading.
    const mayRepeat = 'kind' in item && item.kind !== 'link';
    const twinId = onPage.get(key)?.[mayRepeat ? seen : 0];
    if (twinId) return { reason: msg.alreadyOnPage(), twinId };
    // An old, hidden entry must not stand for one that visitors get.
    const isFirstShown = item.isActive && !shownInFile.has(key);
    if (item.isActive) shownInFile.add(key);
    if (seen > 0 && !mayRepeat && !isFirstShown) return { reason: msg.repeatedAddress() };

    const list = 'kind' in item ? 'blocks' : 'socialLinks';
    if (counts[list] >= ROOM[list].limit) return { reason: ROOM[list].whenFull };
    if (bytes + itemBytes(item) > LIMITS.pageTextBytes)
      return { reason: msg.pageTooLarge({ limit: formatBytes(LIMITS.pageTextBytes) }) };
    counts[list]++;
    bytes += itemBytes(item);
    return undefined;
  };
}
