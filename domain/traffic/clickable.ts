import { blocksThat } from '../blocks/visible';
import { liveSocialLinks } from '../page/public-view';
import { spanOf } from '../page/schedule';
import type { Page } from '../page/state';
import { targetsIn, type Item } from '../page/targets';

/** The ids that a click can name. Release 0.2 counted all of a text's links under the text's own id. */
export const clickIdsOf = (items: Item[]) =>
  new Set(
    items.flatMap((item) => [
      ...targetsIn(item).map(({ id }) => id),
      ...('kind' in item && item.kind === 'text' ? [item.id] : []),
    ]),
  );

/** What a visitor who was given this version can have clicked by now, blocks that have since expired included. */
export function clickableIds({ blocks, socialLinks, updatedAt }: Page, now: number): Set<string> {
  const shown = blocksThat(blocks.items, ({ isActive, scheduling }) => {
    const [from, to] = spanOf(scheduling);
    return isActive && from <= now && to > Date.parse(updatedAt);
  });
  return clickIdsOf([...shown, ...liveSocialLinks(socialLinks.items)]);
}
