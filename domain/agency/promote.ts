import type { Block } from '../blocks/block';
import { isSame } from '../changes';
import { LIMITS } from '../limits';
import { applyChange } from '../merge/merge-content';
import { msg } from '../messages/agency.generated';
import { contentOf } from '../page/content';
import type { PageEvent } from '../page/events';
import type { Dated } from '../page/link-list';
import { patchBetween } from '../page/patch';
import type { Page } from '../page/state';
import { Refusal } from '../refusal';
import type { Promoted } from './promotion';

/** Merges a promotion's latest version into a page. Where the page has changed the same field, the page wins. */
export function promote(page: Page, name: string, wanted: Promoted, now: number): PageEvent[] {
  const earlier = page.promotions.find(({ id }) => id === wanted.id);
  if (earlier ? isSame(earlier, wanted) : wanted.blocks.length === 0) return [];
  if (!earlier && stillShown(page).length >= LIMITS.promotionsOnPage)
    throw new Refusal('conflict', 'too_many_promotions', msg.pageHasManyPromotions({ max: LIMITS.promotionsOnPage }));

  const [present, time] = [contentOf(page), new Date(now).toISOString()];
  const ids = new Set([...(earlier?.blocks ?? []), ...wanted.blocks].map(({ id }) => id));
  const affected = present.blocks.filter(
    (block) => ids.has(block.id) || (block.kind === 'link' && ids.has(block.groupId ?? '')),
  );
  const only = (blocks: Block[] = []) => ({
    ...present,
    blocks: blocks.map((block) => ({ createdAt: time, updatedAt: time, ...block })),
  });
  const merged = applyChange({ from: only(earlier?.blocks), to: only(wanted.blocks) }, only(affected)).value.blocks;

  const others = present.blocks.filter((block) => !affected.includes(block));
  const atItsEnd = wanted.position === 'top' ? [...merged, ...others] : [...others, ...merged];
  const staysPut = affected.length > 0 && earlier?.position === wanted.position;
  const blocks = staysPut ? inPlaceOf(affected, merged, present.blocks) : atItsEnd;
  return [
    { type: 'PromotionChanged', name, promotion: wanted, changes: patchBetween(present, { ...present, blocks }) },
  ];
}

/** The page's team may have moved the blocks apart. Each place stays theirs, and a new block goes above its successor. */
function inPlaceOf(old: Dated<Block>[], merged: Dated<Block>[], all: Dated<Block>[]): Dated<Block>[] {
  const isIn = (blocks: Block[], { id }: Block) => blocks.some((block) => block.id === id);
  const kept = old.filter((block) => isIn(merged, block));
  const places = kept.length > 0 ? kept : old.slice(0, 1);
  const waiting = [...merged];
  return all.flatMap((block) => {
    if (!places.includes(block)) return old.includes(block) ? [] : [block];
    return block === places.at(-1) ? waiting : waiting.splice(0, waiting.findIndex((each) => isIn(kept, each)) + 1);
  });
}

const stillShown = ({ promotions, blocks }: Page) =>
  promotions.filter((promotion) => promotion.blocks.some(({ id }) => blocks.items.some((block) => block.id === id)));

/** Those whose blocks the page has deleted are forgotten only when it needs the room. */
export function promotionsAfter(page: Page, changed: Promoted): Promoted[] {
  const kept = page.promotions.length > LIMITS.promotionsOnPage ? stillShown(page) : page.promotions;
  return [...kept.filter(({ id }) => id !== changed.id), ...(changed.blocks.length > 0 ? [changed] : [])];
}
