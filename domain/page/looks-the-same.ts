import { withVariantB } from '../ab-tests/ab-test';
import type { Block } from '../blocks/block';
import { blocksThat, shownPartAt } from '../blocks/visible';
import { isSame } from '../changes';
import { withItems } from './content';
import { isPublic, publicPartOf, visibleContent } from './public-view';
import { spanOf } from './schedule';
import type { Page } from './state';
import { switchTimes } from './switches';

/**
 * Whether visitors get the same from two states of a page, now and as its schedules unfold. It runs for every event,
 * so it looks inside only those blocks that are not the very same objects.
 */
export function looksTheSame(a: Page, b: Page, now: number): boolean {
  if (!isPublic(a) || !isPublic(b)) return isPublic(a) === isPublic(b);
  if (!isSame(a.payments, b.payments) || !isSame(apartFromBlocks(a, now), apartFromBlocks(b, now))) return false;
  if (a.blocks === b.blocks && a.test === b.test) return true;
  const [left, right] = [variantsOf(a, now), variantsOf(b, now)];
  return (
    left.testId === right.testId &&
    left.blocks.length === right.blocks.length &&
    left.blocks.every((block, index) => isSameBlock(block, right.blocks[index]))
  );
}

function apartFromBlocks(page: Page, now: number) {
  const view = visibleContent({ ...withItems(page), blocks: [] }, now);
  return [view, page.isTrusted, page.analyticsEnabled, page.visitorId, switchTimes(page)];
}

/** The blocks that show now or will, followed by those of a running test's variant B. */
function variantsOf(page: Page, now: number): { blocks: Block[]; testId?: number } {
  const shownPart = shownPartAt(page, now);
  const upcoming = (blocks: Block[]) =>
    blocksThat(blocks, ({ isActive, scheduling }) => isActive && now < spanOf(scheduling)[1])
      // A release withholds its services only until it is out.
      .map((block) => (block.kind === 'release' ? block : shownPart(block)))
      .filter((block) => block !== undefined);
  const blocks = upcoming(page.blocks.items);
  const { test } = page;
  if (!test || !page.analyticsEnabled || !blocks.some(({ id }) => id === test.blockId)) return { blocks };
  return { blocks: [...blocks, ...upcoming(withVariantB(page.blocks.items, test))], testId: test.id };
}

const isSameBlock = (a: Block, b: Block | undefined) =>
  a === b || (a.id === b?.id && isSame(a.scheduling, b.scheduling) && isSame(publicPartOf(a), publicPartOf(b)));
