import type { PageView } from '../api/page';
import { counted } from '../text';
import { TONES, type Tone } from './bio-suggestions';
import type { CapabilityId } from './settings';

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

const EVERYTHING: Offer[] = [
  { capability: 'link_suggestions' },
  { capability: 'bio_generation' },
  { capability: 'analytics_insights' },
  { capability: 'seo_optimization' },
];

export function startConversation(
  { username, displayName, bio, links }: PageView,
  id: string,
  time: string,
): Conversation {
  const content = `Hi ${displayName || 'there'}! I can help with your links, your bio, your statistics and how you show up in search.`;
  return {
    id,
    assistantId: 'link_assistant',
    messages: [{ id: `${id}-greeting`, role: 'assistant', content, timestamp: time }],
    context: { username, displayName, bio, linkCount: links.length },
    createdAt: time,
    lastActivity: time,
  };
}

export function replyTo(text: string, { links, bio }: PageView): Reply {
  const has = (...keywords: string[]) => keywords.some((keyword) => text.toLowerCase().includes(keyword));
  const reply = (content: string, offers: Offer[]) => ({ content: `${OPENING} ${content}`, offers });

  if (has('link', 'suggest')) {
    const setup = `${counted(links.length, 'link')}, ${links.filter(({ isActive }) => isActive).length} visible`;
    return reply(`I can analyze your current setup (${setup}) and suggest links that it lacks.`, [
      { capability: 'link_suggestions' },
    ]);
  }
  if (has('bio')) {
    const offers = TONES.map((tone): Offer => ({ capability: 'bio_generation', tone }));
    return reply(
      `I can write ${bio ? 'a new' : 'your first'} bio. Which tone would you like: professional, casual or creative?`,
      offers,
    );
  }
  if (has('analytics', 'stats')) {
    return reply('I can give you analytics insights from your last 30 days.', [{ capability: 'analytics_insights' }]);
  }
  return reply(
    'I can offer link suggestions, bio writing, analytics insights and SEO. Which would you like?',
    EVERYTHING,
  );
}

export const answerVoice = (heard: string): VoiceResult => ({
  recognized: heard,
  intent: 'unknown',
  action: 'clarification_needed',
  response: `I heard “${heard}”, but I am not sure what to do. Could you clarify in the chat?`,
});
