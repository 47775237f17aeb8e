import type { PageView } from '../api/page';
import { msg } from '../messages/assistant.generated';
import type { Message } from '../messages/message';
import { addressKey } from '../page/address';
import { platformAt, type PlatformId, platformOf } from '../page/platforms';
import { parseSocialAccount } from '../page/social-link';
import { pageTargets } from '../page/targets';
import type { SourceShare } from '../traffic/dimensions';
import { joined, type Phrase } from './phrases';
import { mentions } from './words';

export interface LinkSuggestion {
  title: Message;
  url: string;
  description: string;
  reasoning: Phrase;
  /** From 0 to 1, by `MATCH_RULE`. */
  confidence: number;
  category: 'social' | 'website' | 'contact';
  /** A platform's id. */
  icon: PlatformId;
  /** The address is made from the username, and may be someone else's. */
  isGuess: boolean;
}

const POINTS = { known: 50, guessed: 20, visitors: 30, mentioned: 20 };
const SUGGESTIONS_SHOWN = 5;

export const MATCH_RULE = msg.matchRule(POINTS);

/** Places where a creator's handle is often their username. */
const GUESSABLE: PlatformId[] = ['instagram', 'youtube', 'tiktok', 'twitter', 'github'];

type Candidate = { platform: PlatformId; url: string; isGuess: boolean; reason: Message };

/** Places that are the creator's, or may be, and that none of their links leads to, hidden ones included. */
export function suggestLinks(page: PageView, referrers: SourceShare[], now: number): LinkSuggestion[] {
  const candidates: Candidate[] = [
    ...page.socialLinks.map(({ platform, url, isActive }) => ({
      platform,
      url,
      isGuess: false,
      reason: isActive ? msg.onlyAnIcon() : msg.iconHidden(),
    })),
    ...GUESSABLE.filter((platform) => !page.socialLinks.some((link) => link.platform === platform)).map((platform) => ({
      platform,
      url: parseSocialAccount(platform, page.username).url,
      isGuess: true,
      reason: msg.notLinked(),
    })),
  ];
  const targets = pageTargets(page, now);
  const titles = targets.filter(({ kind, isVisible }) => isVisible && kind !== 'social').map(({ title }) => title);
  const words = [page.bio, ...titles].join(' ');
  // A social icon does not rule out its own link, which is suggested because it is only an icon.
  const isLinked = (candidate: Candidate) =>
    targets.some(({ kind, url }) => (kind !== 'social' || candidate.isGuess) && leadsTo(url, candidate));

  return candidates
    .filter((candidate) => !isLinked(candidate))
    .map((candidate) => toSuggestion(candidate, words, referrers))
    .sort((a, b) => b.confidence - a.confidence)
    .slice(0, SUGGESTIONS_SHOWN);
}

function leadsTo(url: string, candidate: Candidate): boolean {
  return addressKey(url) === addressKey(candidate.url) || (candidate.isGuess && platformAt(url) === candidate.platform);
}

function toSuggestion(
  { platform, url, isGuess, reason }: Candidate,
  words: string,
  referrers: SourceShare[],
): LinkSuggestion {
  const { label, hosts } = platformOf(platform);
  const names = platform === 'twitter' ? [label, 'X'] : [label];
  const share = referrers.find(({ name }) => names.includes(name))?.percentage ?? 0;
  const isMentioned = mentions(words, label);
  const points =
    POINTS[isGuess ? 'guessed' : 'known'] + (POINTS.visitors * share) / 100 + (isMentioned ? POINTS.mentioned : 0);
  const reasons = [
    reason,
    share > 0 && msg.visitorsComeFrom({ share: Math.ceil(share), label }),
    isMentioned && msg.pageMentions({ label }),
  ];
  const isWeb = /^https?:/i.test(url);
  return {
    title: hosts ? msg.titleFollow({ label }) : isWeb ? msg.titleWebsite() : msg.titleContact(),
    url,
    description: '',
    reasoning: joined(msg.sentences, reasons),
    confidence: Math.round(points) / 100,
    category: hosts ? 'social' : isWeb ? 'website' : 'contact',
    icon: platform,
    isGuess,
  };
}
