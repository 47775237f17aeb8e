import type { PageView } from '../../../../domain/api/page';
import type { Block } from '../../../../domain/blocks/block';
import { shownBlocks } from '../../../../domain/blocks/visible';
import { usePageClock } from './use-schedule-clock';

/** Whatever visitors can open counts as a link. One outside its schedule counts as hidden. */
export function useLinkCounts(page: PageView) {
  const count = (blocks: Block[]) =>
    blocks.filter(({ kind }) => !['heading', 'group', 'text', 'footer'].includes(kind)).length;
  const total = count(page.blocks);
  const active = count(shownBlocks(page, usePageClock(page)));
  return { total, active, hidden: total - active };
}
