import type { Block } from '../blocks/block';
import { changedFields, isSame } from '../changes';
import { undated } from './link-list';
import { pageFieldsOf } from './page-fields';
import type { Edition, Page, PageContent } from './state';

export function editionOf(page: Edition): Edition {
  const { pictureId, theme, blocks, socialLinks, retiredIds, hasChosenTheme } = page;
  return { ...pageFieldsOf(page), pictureId, theme, blocks, socialLinks, retiredIds, hasChosenTheme };
}

export function contentOf(page: Edition): PageContent {
  const { blocks, socialLinks, retiredIds, hasChosenTheme, ...profile } = editionOf(page);
  return { ...profile, blocks: blocks.items, socialLinks: socialLinks.items };
}

/** The page as it would look with other content. */
export const withContent = (page: Page, { blocks, socialLinks, ...profile }: PageContent): Page => ({
  ...page,
  ...profile,
  blocks: { ...page.blocks, items: blocks },
  socialLinks: { ...page.socialLinks, items: socialLinks },
});

/** The page with its lists as plain arrays, as a `PageView` has them. */
export const withItems = (page: Page) => ({ ...page, blocks: page.blocks.items, socialLinks: page.socialLinks.items });

/** For two states that one event lies between. It leaves what it does not change the same object. */
export function hasOtherContent(before: Page, after: Page): boolean {
  const [was, is] = [contentOf(before), contentOf(after)];
  const differs = (name: keyof PageContent) =>
    was[name] !== is[name] && !(name === 'theme' && isSame(was.theme, is.theme));
  return (Object.keys(is) as (keyof PageContent)[]).some(differs);
}

/** Blocks' dates do not count. */
export function differingParts(a: PageContent, b: PageContent): string[] {
  return Object.keys(changedFields(withoutDates(a), withoutDates(b)) ?? {});
}

const withoutDates = ({ blocks, socialLinks, ...profile }: PageContent) => ({
  ...profile,
  blocks: blocks.map(undated<Block>),
  socialLinks: socialLinks.map(undated),
});

/** The live content, and whatever is waiting to go live: the draft's, and what going back will restore. */
export const heldContents = (page: Page): PageContent[] => [
  contentOf(page),
  ...(page.draft ? [contentOf(page.draft.edition)] : []),
  ...page.reverts.map(({ before }) => before),
];
