import type { PageView } from '../api/page';
import { nameOf } from '../blocks/block';
import { PAGE_FIELDS } from '../page/page-fields';
import { countCharacters, inWords } from '../text';
import { shownLinks } from './shown-links';

export const TONES = ['professional', 'casual', 'creative'] as const;
export type Tone = (typeof TONES)[number];

export interface BioSuggestion {
  bio: string;
  tone: Tone;
  reasoning: string;
  keywords: string[];
  length: number;
}

const TOPICS_NAMED = 3;

/** `things` names the page's links, and is empty when it has none. */
const WRITERS: Record<Tone, (name: string, things: string) => string> = {
  professional: (name, things) =>
    `The official page of ${name}. ${things ? `Start here: ${things}.` : 'Work and contact details are below.'}`,
  casual: (name, things) => `Hi, I'm ${name} 👋 ${things ? `Have a look at ${things}!` : 'Glad you stopped by!'}`,
  creative: (name, things) =>
    `A small door into the world of ${name} ✨ ${things ? `Behind it: ${things}.` : 'Come on in.'}`,
};

/** Names the most clicked visible links, as many as fit. */
export function suggestBios(page: PageView, now: number, tones: readonly Tone[] = TONES): BioSuggestion[] {
  const { displayName } = page;
  const topics = shownLinks(page, now)
    // These have no title that a sentence could use.
    .filter(({ kind }) => kind !== 'text' && kind !== 'contact')
    .sort((a, b) => b.clicks - a.clicks)
    .map((block) => nameOf(block).replace(/^[^\p{L}\p{N}]+|[\s.!]+$/gu, ''))
    .filter(Boolean);

  return tones.map((tone) => {
    const keywords = topics.slice(0, TOPICS_NAMED);
    const write = () => WRITERS[tone](displayName, inWords(keywords.map((topic) => `“${topic}”`)));
    while (keywords.length > 0 && countCharacters(write()) > PAGE_FIELDS.bio.maxLength) keywords.pop();
    const reasoning =
      keywords.length > 0
        ? 'Made from your name and your most clicked links.'
        : 'Made from your name. Links with short titles would be named too.';
    return { bio: write(), tone, reasoning, keywords, length: countCharacters(write()) };
  });
}
