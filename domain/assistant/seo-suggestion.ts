import type { PageView } from '../api/page';
import { tidy } from '../text';

export interface SeoSuggestion {
  title: string;
  description: string;
  keywords: string[];
  recommendations: string[];
}

const VAGUE_TITLE = /^(links?|click( here)?|here|more|new|website|untitled|https?:.*|www\..*)$/i;

export function suggestSeo({ displayName, bio, links }: PageView): SeoSuggestion {
  const vague = links.find(({ title, isActive }) => isActive && VAGUE_TITLE.test(title));
  return {
    title: `${displayName} Links | Linkfold`,
    description: tidy(bio) || `Find all of ${displayName}'s links in one place.`,
    keywords: ['links', 'social media', 'bio', displayName],
    recommendations: [
      bio
        ? 'Keep your bio description current: search results show it.'
        : 'Add a bio description: search results show it.',
      `Use descriptive link titles${vague ? `: “${vague.title}” does not say where it leads` : ''}.`,
      'Consider adding location or industry keywords to your bio.',
    ],
  };
}
