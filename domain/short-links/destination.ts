import type { RoutingRule, ShortLinkFields } from './short-link';

export type Follower = Partial<Record<RoutingRule['by'], string>>;

export const hasExpired = ({ expiresAt }: ShortLinkFields, now: number) =>
  expiresAt !== null && now >= Date.parse(expiresAt);

/** Where a short link takes someone who opened it with `tags`. Empty for the page itself. */
export function destinationOf(link: ShortLinkFields, who: Follower, now: number, tags = new URLSearchParams()): string {
  const url = hasExpired(link, now) ? link.fallbackUrl : (link.rules.find(({ by, is }) => who[by] === is) ?? link).url;
  const own = { utm_source: link.utmSource, utm_medium: link.utmMedium, utm_campaign: link.utmCampaign };
  return withTags(url, { ...own, ...(link.passesTags && Object.fromEntries(tags)) });
}

/** The address otherwise stays as it was typed, and keeps each tag of its own. */
export function withTags(url: string, tags: Record<string, string>): string {
  const [, address, fragment = ''] = /^(https?:[^#]*)(#.*)?$/is.exec(url) ?? [];
  const added = Object.entries(tags).filter(([name, value]) => value && !new RegExp(`[?&]${name}=`, 'i').test(url));
  if (!address || added.length === 0) return url;
  return `${address}${address.includes('?') ? '&' : '?'}${new URLSearchParams(added).toString()}${fragment}`;
}
