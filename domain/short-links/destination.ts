import { tagValue } from '../traffic/tags';
import type { RoutingRule, ShortLinkFields } from './short-link';

export type Follower = Partial<Record<RoutingRule['by'], string>>;

const MAX_PASSED_TAGS = 10;

export const hasExpired = ({ expiresAt }: ShortLinkFields, now: number) =>
  expiresAt !== null && now >= Date.parse(expiresAt);

/** Without the addresses that nobody can be sent to any more. */
export function withReachableUrls<Link extends ShortLinkFields>(link: Link, now: number): Link {
  if (hasExpired(link, now)) return { ...link, url: '', rules: [] };
  return link.expiresAt ? link : { ...link, fallbackUrl: '' };
}

interface Opening {
  /** The address that was asked for. */
  address?: string;
  /** Where an expired link without a fallback leads. */
  pageUrl?: string;
}

export function destinationOf(
  link: ShortLinkFields,
  who: Follower,
  now: number,
  { address = '', pageUrl = '' }: Opening = {},
): string {
  const url = hasExpired(link, now)
    ? link.fallbackUrl || pageUrl
    : (link.rules.find(({ by, is }) => who[by] === is) ?? link).url;
  const own = { utm_source: link.utmSource, utm_medium: link.utmMedium, utm_campaign: link.utmCampaign };
  return withTags(url, { ...own, ...(link.passesTags && utmParametersIn(address)) });
}

function utmParametersIn(address: string): Record<string, string> {
  if (!address.includes('?')) return {};
  const query = new URLSearchParams(address.replace(/^[^?]*\??/, '').replace(/(\?|&(amp;)+)(?=utm_)/gi, '&'));
  const tags = [...query].filter(([name, value]) => value && /^utm_\w{1,30}$/i.test(name)).slice(0, MAX_PASSED_TAGS);
  return Object.fromEntries(tags.map(([name, value]) => [name.toLowerCase(), tagValue(value)]));
}

/** The address otherwise stays as it was typed, and keeps each tag of its own. */
export function withTags(url: string, tags: Record<string, string>): string {
  const [, address, fragment = ''] = /^(https?:[^#]*)(#.*)?$/is.exec(url) ?? [];
  const added = Object.entries(tags).filter(([name, value]) => value && !new RegExp(`[?&]${name}=`, 'i').test(url));
  if (!address || added.length === 0) return url;
  return `${address}${address.includes('?') ? '&' : '?'}${new URLSearchParams(added).toString()}${fragment}`;
}
