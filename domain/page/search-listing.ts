import { pageWords } from '../messages/page-words.generated';
import { settingsOf } from '../theme/theme-choice';
import type { PublicView } from './public-view';

type Listed = Pick<
  PublicView,
  'username' | 'displayName' | 'bio' | 'seoTitle' | 'seoDescription' | 'theme' | 'language'
>;

/** How a page is named in search results and shared previews. */
export function searchListing({ username, displayName, bio, seoTitle, seoDescription, theme, language }: Listed) {
  const shownBio = settingsOf(theme).showBio ? bio.replace(/\s+/g, ' ') : '';
  return {
    title: seoTitle || `${displayName} (@${username})`,
    description: seoDescription || shownBio || pageWords(language).allLinksOf({ name: displayName }),
  };
}
