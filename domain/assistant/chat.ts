import type { ReportQuery, TrafficReport } from '../api/analytics';
import type { PageView } from '../api/page';
import { liveLinks } from '../blocks/visible';
import { clockTime } from '../page/schedule';
import { searchListing } from '../page/search-listing';
import { counted } from '../text';
import { suggestBios, TONES, type Tone } from './bio-suggestions';
import { FIGURES_IN_WORDS } from './figures-in-words';
import { periodIn, topicOf, USUAL_PERIOD } from './question';
import { switchedOff, type AssistantSettings, type CapabilityId } from './settings';

/** A request that a reply offers to make. */
export interface Offer {
  capability: Exclude<CapabilityId, 'voice_control'>;
  tone?: Tone;
}

export interface Message {
  id: string;
  role: 'user' | 'assistant';
  content: string;
  timestamp: string;
  metadata?: { type: 'suggestion'; actionable: boolean; offers: Offer[] };
}

export interface Conversation {
  id: string;
  assistantId: 'link_assistant';
  messages: Message[];
  context: { username: string; displayName: string; bio: string; linkCount: number };
  createdAt: string;
  lastActivity: string;
}

export interface Reply {
  content: string;
  offers: Offer[];
}

export interface VoiceResult {
  recognized: string;
  intent: 'unknown';
  action: 'clarification_needed';
  response: string;
}

const OPENING = "I understand you'd like help with that.";

/** The patterns that find a topic are slow on a pasted essay. */
const CHARACTERS_READ = 500;

const EVERYTHING: Offer[] = [
  { capability: 'link_suggestions' },
  { capability: 'bio_generation' },
  { capability: 'analytics_insights' },
  { capability: 'seo_optimization' },
];

export function startConversation(
  { username, displayName, bio, blocks }: PageView,
  id: string,
  time: string,
): Conversation {
  const content = `Hi ${displayName || 'there'}! I can help with your links, your bio, your statistics and how you show up in search.`;
  return {
    id,
    assistantId: 'link_assistant',
    messages: [{ id: `${id}-greeting`, role: 'assistant', content, timestamp: time }],
    context: { username, displayName, bio, linkCount: liveLinks(blocks, Date.parse(time)).length },
    createdAt: time,
    lastActivity: time,
  };
}

/** What a reply may draw on. */
export interface Sources {
  page: PageView;
  now: number;
  capabilities: AssistantSettings['capabilities'];
  readReport: (query: ReportQuery) => Promise<TrafficReport>;
}

export async function replyTo(message: string, sources: Sources): Promise<Reply> {
  const { content, offers } = await answer(message.slice(0, CHARACTERS_READ).toLowerCase(), sources);
  return { content: `${OPENING} ${content}`, offers };
}

async function answer(text: string, { page, now, capabilities, readReport }: Sources): Promise<Reply> {
  const period = periodIn(text, clockTime(now, page.timeZone).slice(0, 10));
  const links = liveLinks(page.blocks, now);
  const titles = links.map(({ title }) => title);
  const topic = topicOf(text, titles) ?? (period && 'statistics');
  const using = async (capability: Offer['capability'], write: () => string | Promise<string>, offers?: Offer[]) =>
    capabilities[capability]
      ? { content: await write(), offers: offers ?? [{ capability }] }
      : { content: `${switchedOff(capability).message}.`, offers: [] };

  switch (topic) {
    case undefined:
      return {
        content: 'I can offer link suggestions, bio writing, analytics insights and SEO. Which would you like?',
        offers: EVERYTHING,
      };
    case 'links': {
      const setup = `${counted(page.blocks.filter(({ kind }) => kind === 'link').length, 'link')}, ${links.length} visible`;
      return using(
        'link_suggestions',
        () => `I can analyze your current setup (${setup}) and suggest links that it lacks.`,
      );
    }
    case 'bio': {
      const offers = TONES.map((tone): Offer => ({ capability: 'bio_generation', tone }));
      return using('bio_generation', () => aboutBio(text, page, now), offers);
    }
    case 'seo':
      return using('seo_optimization', () => {
        const { title, description } = searchListing(page);
        return `In search results your page is “${title}”, described as “${description}”`;
      });
    default:
      return using('analytics_insights', async () => {
        const { query, words } = period ?? USUAL_PERIOD;
        const figures = FIGURES_IN_WORDS[topic]({ text, report: await readReport(query), when: words, links });
        return topic === 'statistics'
          ? `${figures} I can also give you analytics insights from your last 30 days.`
          : figures;
      });
  }
}

function aboutBio(text: string, page: PageView, now: number): string {
  const [draft] = suggestBios(page, now, [TONES.find((tone) => text.includes(tone)) ?? 'professional']);
  const current = page.bio ? `Your bio is “${page.bio}”` : 'You have no bio yet.';
  return `${current}\nHere is a ${draft?.tone} one: ${draft?.bio}\nWhich tone would you like to use: professional, casual or creative?`;
}

export const answerVoice = (heard: string): VoiceResult => ({
  recognized: heard,
  intent: 'unknown',
  action: 'clarification_needed',
  response: `I heard “${heard}”, but I am not sure what to do. Could you clarify in the chat?`,
});
