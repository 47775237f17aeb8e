import type { Page } from './state';
import type { Item } from './targets';

/** The blocks, social links and short links that an event added or changed. An event leaves all others the same objects. */
export function changedItems(before: Page, after: Page): { was?: Item; is: Item }[] {
  return [
    ...changedIn<Item>(before.blocks.items, after.blocks.items),
    ...changedIn<Item>(before.socialLinks.items, after.socialLinks.items),
    ...changedIn<Item>(before.shortLinks, after.shortLinks),
  ];
}

function changedIn<Each extends { id: string }>(before: Each[], after: Each[]): { was?: Each; is: Each }[] {
  if (before === after) return [];
  let [start, fromEnd] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (start < shortest && before[start] === after[start]) start++;
  while (start + fromEnd < shortest && before[before.length - 1 - fromEnd] === after[after.length - 1 - fromEnd])
    fromEnd++;

  const earlier = new Map(before.slice(start, before.length - fromEnd).map((item) => [item.id, item]));
  return after
    .slice(start, after.length - fromEnd)
    .map((is) => ({ was: earlier.get(is.id), is }))
    .filter(({ was, is }) => was !== is);
}
