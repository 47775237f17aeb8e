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

/** An earlier version's own content, with the promotions that the page has now. */
export function withPresentPromotions(past: Page, page: Page): PageContent {
  const own = without(contentOf(past), idsIn([...past.promotions, ...page.promotions]));
  const at = (end: Promoted['position']) => {
    const ids = idsIn(page.promotions.filter(({ position }) => position === end));
    return page.blocks.items.filter(({ id }) => ids.has(id));
  };
  return { ...own, blocks: [...at('top'), ...own.blocks, ...at('bottom')] };
}

/** Takes withdrawn blocks out of all that could bring them back: the trash, the draft and whatever is to go back. */
export function forgettingWithdrawn(page: Page, promotions: Promoted[]): Page {
  const gone = goneSince(page.promotions, promotions);
  if (gone.size === 0) return { ...page, promotions };
  const cleared = (state: Page): Page => {
    const { blocks, ...rest } = withContent(state, without(contentOf(state), gone));
    const trash = blocks.trash.filter(({ link }) => !gone.has(link.id));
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
