import type { Block } from '../blocks/block';
import { applyChange } from '../merge/merge-content';
import { contentOf, editionOf, withContent } from '../page/content';
import { type Dated, mapTrash } from '../page/link-list';
import type { Page, PageContent } from '../page/state';
import type { Promoted } from './promotion';

// Nothing would ever correct or withdraw a promotion's block that came back by another way, such as a draft or History.

const blocksIn = (promotions: Promoted[]) =>
  new Map(promotions.flatMap(({ blocks }) => blocks.map((block) => [block.id, block] as const)));

const idsIn = (promotions: Promoted[]) => new Set(blocksIn(promotions).keys());

/** Through the merge, which sees to any links in a group that goes. */
function without(content: PageContent, ids: Set<string>): PageContent {
  const blocks = content.blocks.filter(({ id }) => !ids.has(id));
  if (blocks.length === content.blocks.length) return content;
  return applyChange({ from: content, to: { ...content, blocks } }, content).value;
}

const goneSince = (past: Promoted[], present: Promoted[]) => {
  const kept = idsIn(present);
  return new Set([...idsIn(past)].filter((id) => !kept.has(id)));
};

/** Makes the promotions' changes since `past` in those of their blocks that the content has. */
function caughtUp(content: PageContent, past: Promoted[], present: Promoted[]): PageContent {
  const [was, is] = [blocksIn(past), blocksIn(present)];
  const kept = without(content, goneSince(past, present));
  if (!kept.blocks.some(({ id }) => was.has(id))) return kept;
  const asIn = (promoted: Map<string, Block>): PageContent => ({
    ...kept,
    blocks: kept.blocks.map((block) => (was.has(block.id) ? { ...block, ...promoted.get(block.id) } : block)),
  });
  return applyChange({ from: asIn(was), to: asIn(is) }, kept).value;
}

/** For a copy or a template. */
export const withoutPromotions = (page: Page): Page =>
  withContent(page, without(contentOf(page), idsIn(page.promotions)));

/** An earlier state's content, with what its promotions have changed and withdrawn since. */
export const withPromotionsCaughtUp = (past: Page, page: Page): PageContent =>
  caughtUp(contentOf(past), past.promotions, page.promotions);

/** An earlier version's own content, with the promoted blocks that the page has now. Those that it had keep their places. */
export function withPresentPromotions(past: Page, page: Page): PageContent {
  const [promotedIds, presentIds] = [idsIn([...past.promotions, ...page.promotions]), idsIn(page.promotions)];
  const present = new Map(page.blocks.items.filter(({ id }) => presentIds.has(id)).map((block) => [block.id, block]));
  const kept = without(contentOf(past), new Set([...promotedIds].filter((id) => !present.has(id))));
  const newAt = (end: Promoted['position']) => {
    const ids = idsIn(page.promotions.filter(({ position }) => position === end));
    return [...present.values()].filter(({ id }) => ids.has(id) && !kept.blocks.some((block) => block.id === id));
  };
  const inPlace = kept.blocks.map((block) => present.get(block.id) ?? block);
  return { ...kept, blocks: [...newAt('top'), ...inPlace, ...newAt('bottom')] };
}

/** Passes the promotions' changes on to all that could bring a block back: the trash, the draft and whatever is to go back. */
export function withPromotions(page: Page, promotions: Promoted[]): Page {
  const gone = goneSince(page.promotions, promotions);
  const update = (content: PageContent) => caughtUp(content, page.promotions, promotions);
  const updateOne = (block: Dated<Block>) => update({ ...contentOf(page), blocks: [block] }).blocks[0] ?? block;
  const cleared = (state: Page): Page => {
    const { blocks, ...rest } = withContent(state, without(contentOf(state), gone));
    const trash = blocks.trash
      .filter(({ link }) => !gone.has(link.id))
      .map((entry) => (entry.members ? { ...entry, members: entry.members.filter(({ id }) => !gone.has(id)) } : entry));
    return { ...rest, blocks: { ...blocks, trash } };
  };
  const { draft, reverts, blocks, ...rest } = cleared(page);
  return {
    ...rest,
    promotions,
    blocks: { ...blocks, trash: mapTrash<Block>(blocks, updateOne) },
    // Publishing merges a draft with the live page, which has the other changes.
    draft: draft && {
      ...draft,
      base: without(draft.base, gone),
      edition: editionOf(cleared({ ...page, ...draft.edition })),
    },
    reverts: reverts.map((revert) => ({ ...revert, before: update(revert.before), after: update(revert.after) })),
  };
}
