import { settingsOf } from '../theme/theme-choice';
import type { PublicView } from './public-view';

type Listed = Pick<PublicView, 'username' | 'displayName' | 'bio' | 'seoTitle' | 'seoDescription' | 'theme'>;

/** How a page is named in search results and shared previews. */
export function searchListing({ username, displayName, bio, seoTitle, seoDescription, theme }: Listed) {
  const shownBio = settingsOf(theme).showBio ? bio.replace(/\s+/g, ' ') : '';
  return {
    title: seoTitle || `${displayName} (@${username})`,
    description: seoDescription || shownBio || `All of ${displayName}'s links in one place.`,
  };
}
