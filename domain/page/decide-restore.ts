import { changedFields } from '../changes';
import type { PageEvent } from './events';
import { undated } from './link-list';
import type { Page, PageContent } from './page';

export function restoreVersion(page: Page, past: Page): PageEvent[] {
  const content = contentOf(past);
  return differingParts(content, contentOf(page)).length > 0
    ? [{ type: 'PageRestored', version: past.version, content }]
    : [];
}

export function contentOf({
  displayName,
  bio,
  seoTitle,
  seoDescription,
  pictureId,
  theme,
  ...page
}: Page): PageContent {
  const profile = { displayName, bio, seoTitle, seoDescription, pictureId, theme };
  return { ...profile, links: page.links.items, socialLinks: page.socialLinks.items };
}

/** Links' dates do not count. */
export function differingParts(a: PageContent, b: PageContent): string[] {
  return Object.keys(changedFields(withoutDates(a), withoutDates(b)) ?? {});
}

const withoutDates = ({ links, socialLinks, ...profile }: PageContent) => ({
  ...profile,
  links: links.map(undated),
  socialLinks: socialLinks.map(undated),
});
