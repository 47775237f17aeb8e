import type { PageView } from '../api/page';
import { msg } from '../messages/assistant.generated';
import { catalogueFor, type Message, word } from '../messages/message';
import { labelOf } from '../page/built-in-names';
import { PAGE_FIELDS } from '../page/page-fields';
import { countCharacters } from '../text';
import { quoted } from './phrases';
import { shownLinks } from './shown-links';

export const TONES = ['professional', 'casual', 'creative'] as const;
export type Tone = (typeof TONES)[number];

export interface BioSuggestion {
  bio: string;
  tone: Tone;
  reasoning: Message;
  keywords: string[];
  length: number;
}

const TOPICS_NAMED = 3;

const BIOS = { professional: msg.professionalBio, casual: msg.casualBio, creative: msg.creativeBio };

/** Names the most clicked visible links, as many as fit. */
export function suggestBios(page: PageView, now: number, tones: readonly Tone[] = TONES): BioSuggestion[] {
  const [name, language] = [page.displayName, catalogueFor(page.language)];
  const topics = shownLinks(page, now)
    // These have no title that a sentence could use.
    .filter(({ kind }) => kind !== 'text' && kind !== 'contact')
    .sort((a, b) => b.clicks - a.clicks)
    .map((block) => word(labelOf(block), language).replace(/^[^\p{L}\p{N}]+|[\s.!]+$/gu, ''))
    .filter(Boolean);

  return tones.map((tone) => {
    const keywords = topics.slice(0, TOPICS_NAMED);
    // Worded here, as it becomes the page's own text and has to fit.
    const write = () => word(BIOS[tone]({ name, count: keywords.length, topics: keywords.map(quoted) }), language);
    while (keywords.length > 0 && countCharacters(write()) > PAGE_FIELDS.bio.maxLength) keywords.pop();
    const reasoning = keywords.length > 0 ? msg.bioFromLinks() : msg.bioFromName();
    return { bio: write(), tone, reasoning, keywords, length: countCharacters(write()) };
  });
}
