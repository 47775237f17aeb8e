import { parseAddress } from '@domain/page/address';
import { MUSIC_SERVICES, platformAt, type PlatformId } from '@domain/page/platforms';
import { playerFor } from '@domain/page/players';
import { parseSocialAccount } from '@domain/page/social-link';
import { tryUrl } from '@domain/page/url';
import { tryParse } from '@domain/refusal';

type Pasted =
  /** It becomes a link, a player or a social icon without a form. */
  | { is: 'address'; url: string }
  /** One record, on one service that has no player or on several. */
  | { is: 'release'; services: string[] }
  /** Lines for import. */
  | { is: 'list'; text: string };

/** Where people are followed. A shop, a booking page or a tip jar is better off as a button. */
const NETWORKS: PlatformId[] = [
  'instagram',
  'twitter',
  'facebook',
  'linkedin',
  'youtube',
  'tiktok',
  'github',
  'twitch',
  'threads',
  'bluesky',
  'pinterest',
  'snapchat',
  'soundcloud',
  'reddit',
  'xing',
  'tumblr',
];

const pathOf = (url: string) => tryUrl(url)?.pathname ?? '';
const isOnMusicService = (url: string) => MUSIC_SERVICES.some((service) => service === platformAt(url));
const isRecord = (url: string) => isOnMusicService(url) && /\/(albums?|tracks?|release|song)\//.test(pathOf(url));

/** The platform, if the address is someone's profile there and not one of their posts. */
export function profileAt(url: string): PlatformId | undefined {
  const platform = platformAt(url);
  const account = platform && tryParse(() => parseSocialAccount(platform, url));
  if (!account) return undefined;
  if (platform === 'mastodon') return /^\/@[^/]+\/?$/.test(pathOf(url)) ? platform : undefined;
  if (platform === 'youtube' && /^\/(channel|c|user)\/[^/]+\/?$/.test(pathOf(url))) return platform;
  if (isOnMusicService(url) && /\/artists?\//.test(pathOf(url))) return platform;
  const hasHandle = account.username !== account.url && !/^(watch|share|search|explore)$/.test(account.username);
  return hasHandle && NETWORKS.includes(platform) ? platform : undefined;
}

export const displayFor = (url: string) => (playerFor(url) && !profileAt(url) ? 'player' : 'button');

/** What the text in the field for adding stands for. It is refused if it holds no address. */
export function readPasted(text: string): Pasted {
  const url = tryParse(() => parseAddress(text));
  if (url) return isRecord(url) && !playerFor(url) ? { is: 'release', services: [url] } : { is: 'address', url };
  const words = text
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[,;]$/, ''));
  const addresses = words.flatMap((word) => tryParse(() => parseAddress(word)) ?? []);
  if (addresses.length === 0) return { is: 'address', url: parseAddress(text) };
  const services = new Set(addresses.filter(isOnMusicService).map(platformAt));
  if (services.size === words.length && words.length > 1) return { is: 'release', services: addresses };
  return { is: 'list', text: addresses.length === words.length ? words.join('\n') : text };
}
