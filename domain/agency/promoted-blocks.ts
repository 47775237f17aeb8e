import { applyChange } from '../merge/merge-content';
import { contentOf, editionOf, withContent } from '../page/content';
import type { Page, PageContent } from '../page/state';
import type { Promoted } from './promotion';

// Nothing would ever withdraw a promotion's block that came back by another way, such as a copy, a draft or History.

const idsIn = (promotions: Promoted[]) => new Set(promotions.flatMap(({ blocks }) => blocks.map(({ id }) => id)));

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

/** For a copy or a template. */
export const withoutPromotions = (page: Page): Page =>
  withContent(page, without(contentOf(page), idsIn(page.promotions)));

/** An earlier state, without the promoted blocks that have been withdrawn since. */
export const withoutWithdrawn = (past: Page, page: Page): Page =>
  withContent(past, without(contentOf(past), goneSince(past.promotions, page.promotions)));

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

/** Takes withdrawn blocks out of all that could bring them back: the trash, the draft and whatever is to go back. */
export function forgettingWithdrawn(page: Page, promotions: Promoted[]): Page {
  const gone = goneSince(page.promotions, promotions);
  if (gone.size === 0) return { ...page, promotions };
  const cleared = (state: Page): Page => {
    const { blocks, ...rest } = withContent(state, without(contentOf(state), gone));
    const trash = blocks.trash
      .filter(({ link }) => !gone.has(link.id))
      .map((entry) => (entry.members ? { ...entry, members: entry.members.filter(({ id }) => !gone.has(id)) } : entry));
    return { ...rest, blocks: { ...blocks, trash } };
  };
  const { draft, reverts } = page;
  return {
    ...cleared(page),
    promotions,
    draft: draft && {
      ...draft,
      base: without(draft.base, gone),
      edition: editionOf(cleared({ ...page, ...draft.edition })),
    },
    reverts: reverts.map((revert) => ({
      ...revert,
      before: without(revert.before, gone),
      after: without(revert.after, gone),
    })),
  };
}
