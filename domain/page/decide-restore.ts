import { isSame } from '../changes';
import { undated } from './decide-links';
import type { PageEvent } from './events';
import type { Page, PageContent } from './page';

export function restoreVersion(page: Page, past: Page): PageEvent[] {
  const content = contentOf(past);
  const isUnchanged = isSame(withoutDates(content), withoutDates(contentOf(page)));
  return isUnchanged ? [] : [{ type: 'PageRestored', version: past.version, content }];
}

function contentOf({ displayName, bio, seoTitle, seoDescription, pictureId, theme, ...page }: Page): PageContent {
  const profile = { displayName, bio, seoTitle, seoDescription, pictureId, theme };
  return { ...profile, links: page.links.items, socialLinks: page.socialLinks.items };
}

const withoutDates = ({ links, socialLinks, ...profile }: PageContent) => [
  profile,
  links.map(undated),
  socialLinks.map(undated),
];
