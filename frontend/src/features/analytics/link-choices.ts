import type { SeenLink } from '@domain/api/analytics';
import type { PageView } from '@domain/api/page';
import { nameOf } from '@domain/blocks/block';
import { pageTargets } from '@domain/page/targets';
import { t } from '@frontend/lib/language';

export type NamedLink = Pick<SeenLink, 'linkId' | 'title'>;

/** What a report can be filtered by: each target, and before its parts a block that has several. */
export function linkChoices(page: PageView): NamedLink[] {
  const blocks = new Map(page.blocks.map((block) => [block.id, block]));
  return pageTargets(page, 0).flatMap(({ id, title, itemId }, index, all) => {
    const isFirstOfSeveral = all[index - 1]?.itemId !== itemId && all[index + 1]?.itemId === itemId;
    const whole = isFirstOfSeveral && blocks.get(itemId);
    return [
      ...(whole ? [{ linkId: itemId, title: t('{name} (all)', { name: nameOf(whole) }) }] : []),
      { linkId: id, title },
    ];
  });
}
