import type { PageView } from '../api/page';
import { msg } from '../messages/assistant.generated';
import { catalogueFor, type Message, word } from '../messages/message';
import { searchListing } from '../page/search-listing';
import { pageTargets } from '../page/targets';
import { settingsOf } from '../theme/theme-choice';
import type { Phrase } from './phrases';

export interface SeoSuggestion {
  title: string;
  description: string;
  keywords: Phrase[];
  recommendations: Message[];
  /** What applying it saves. The description stays empty, so that it goes on following the bio. */
  changes: { seoTitle: string; seoDescription: '' };
}

const VAGUE_TITLE = /^(links?|click( here)?|here|more|new|website|untitled|https?:.*|www\..*)$/i;

export function suggestSeo(page: PageView, now: number): SeoSuggestion {
  const vague = pageTargets(page, now).find(
    ({ title, kind, isVisible }) => isVisible && kind !== 'social' && VAGUE_TITLE.test(title),
  );
  const seoTitle = word(msg.seoTitle({ name: page.displayName }), catalogueFor(page.language));
  const changes = { seoTitle, seoDescription: '' } as const;
  return {
    ...searchListing({ ...page, ...changes }),
    changes,
    keywords: [msg.keywordLinks(), msg.keywordSocialMedia(), msg.keywordBio(), page.displayName],
    recommendations: [
      bioAdvice(page),
      vague ? msg.seoVagueTitle({ title: vague.title }) : msg.seoDescriptiveTitles(),
      msg.seoAddKeywords(),
    ],
  };
}

function bioAdvice({ bio, theme }: PageView): Message {
  if (!settingsOf(theme).showBio) return msg.seoShowBio();
  return bio ? msg.seoKeepBio() : msg.seoAddBio();
}
