import type { Block } from '../blocks/kinds.generated';
import { shownBlocks } from '../blocks/visible';
import { isSame } from '../changes';
import { withItems } from '../page/content';
import type { Page } from '../page/state';

const HOUR_MS = 60 * 60_000;
/** How far to look on either side of an edit. */
const EFFECT_WINDOW_MS = 14 * 24 * HOUR_MS;

/** Edits of one block within an hour of each other, which count as one. */
export interface BlockEdit {
  /** That of the last of them. */
  version: number;
  blockId: string;
  /** The page before the first of them. */
  earlier: Page;
  /** The times in which the block stood as it was before, and as it was after. */
  before: { from: number; to: number };
  after: { from: number; to: number };
}

/** `isComparable` if it alone changed, and was shown on both sides. Other edits only end the times around them. */
type Candidate = BlockEdit & { later: Page; isComparable: boolean };

/** Takes each version of a page in turn, with the time that it was made. */
export function blockEditsIn(first: Page, steps: { page: Page; time: number }[]): BlockEdit[] {
  const edits: Candidate[] = [];
  for (const [index, { page, time }] of steps.entries()) {
    const earlier = steps[index - 1]?.page ?? first;
    // During a test, a block is two things at once.
    const tested = earlier.test?.id === page.test?.id ? undefined : (page.test ?? earlier.test)?.blockId;
    const touched = tested ? [tested] : touchedBlocks(earlier.blocks.items, page.blocks.items);
    for (const blockId of touched) {
      const last = edits.findLast((edit) => edit.blockId === blockId);
      const isShown = (state: Page) => shownBlocks(withItems(state), time).some(({ id }) => id === blockId);
      const after = { from: time, to: time + EFFECT_WINDOW_MS };
      const isComparable =
        !tested && page.test?.blockId !== blockId && touched.length === 1 && isShown(earlier) && isShown(page);
      if (last && time - last.after.from < HOUR_MS) {
        Object.assign(last, {
          version: page.version,
          later: page,
          after,
          isComparable: last.isComparable && isComparable,
        });
        continue;
      }
      const before = { from: Math.max(time - EFFECT_WINDOW_MS, last?.after.from ?? 0), to: time };
      if (last) last.after.to = Math.min(last.after.to, time);
      edits.push({ version: page.version, blockId, earlier, later: page, before, after, isComparable });
    }
  }
  // An edit that was undone at once never stood.
  const stood = ({ blockId, earlier, later }: Candidate) => !isSame(placeOf(earlier, blockId), placeOf(later, blockId));
  return edits.filter((edit) => edit.isComparable && stood(edit));
}

function placeOf({ blocks: { items } }: Page, blockId: string) {
  const index = items.findIndex(({ id }) => id === blockId);
  return { index, block: { ...items[index], updatedAt: undefined } };
}

/** Those that changed, came or went. If only the order did, the one that moved furthest, and of two the one that rose. */
function touchedBlocks(was: Block[], is: Block[]): string[] {
  if (was === is) return [];
  const [old, present] = [was, is].map((blocks) => new Map(blocks.map((block) => [block.id, block])));
  const changed = [...new Set([...was, ...is].map(({ id }) => id))].filter(
    (id) => !isSame(old?.get(id), present?.get(id)),
  );
  if (changed.length > 0) return changed;
  const places = new Map(was.map(({ id }, index) => [id, index]));
  const distances = is.map(({ id }, index) => Math.abs(index - (places.get(id) ?? index)));
  const furthest = is[distances.indexOf(Math.max(1, ...distances))];
  return furthest ? [furthest.id] : [];
}
