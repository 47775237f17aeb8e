import type { SeenLink } from '@domain/api/analytics';
import type { PageView } from '@domain/api/page';
import { targetName } from '@domain/page/built-in-names';
import { pageTargets } from '@domain/page/targets';
import { say, t } from '@frontend/lib/language';
import { nameOfBlock } from '../page/names';

export type NamedLink = Pick<SeenLink, 'linkId' | 'title'>;

/** What a report can be filtered by: each target, and before its parts a block that has several. */
export function linkChoices(page: PageView): NamedLink[] {
  const blocks = new Map(page.blocks.map((block) => [block.id, block]));
  const items = [...page.blocks, ...page.socialLinks];
  return pageTargets(page, 0).flatMap(({ id, title, itemId }, index, all) => {
    const isFirstOfSeveral = all[index - 1]?.itemId !== itemId && all[index + 1]?.itemId === itemId;
    const whole = isFirstOfSeveral && blocks.get(itemId);
    return [
      ...(whole ? [{ linkId: itemId, title: t('{name} (all)', { name: nameOfBlock(whole) }) }] : []),
      { linkId: id, title: say(targetName(items, id, title)) },
    ];
  });
}
