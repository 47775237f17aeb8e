import { tryUrl } from '../page/url';
import type { Utm } from './events';
import { tagsIn } from './tags';

export const MAX_HOST_LENGTH = 253;

/** The `utm_source` in a page's QR code. */
export const QR_SOURCE = 'qr';

/**
 * Only the host is kept: the rest of a referrer often identifies the visitor. Coming from the installation at
 * `siteUrl`, as from its app or after a reload, is no referral.
 */
export function referrerHost(
  referrer: string | undefined,
  { siteUrl, pageUrl }: { siteUrl?: string; pageUrl?: string } = {},
): string | undefined {
  const from = referrer ? tryUrl(referrer) : undefined;
  if (!from?.hostname || from.hostname.length > MAX_HOST_LENGTH) return undefined;
  const [site, page] = [siteUrl, pageUrl].map((address) => (address ? tryUrl(address) : undefined));
  // The page may have been reached under another name than the configured one.
  const isOurHost = [site, page].some((own) => own && hostOf(own) === hostOf(from));
  const isOurPath = `${from.pathname}/`.startsWith(site?.pathname.replace(/\/?$/, '/') ?? '/');
  return isOurHost && isOurPath ? undefined : from.hostname.toLowerCase();
}

const hostOf = ({ host }: URL) => host.replace(/^www\./, '');

export function utmOf(pageUrl: string | undefined): Utm | undefined {
  const tags = pageUrl?.includes('=') ? [...tagsIn(pageUrl)] : [];
  return tags.length > 0
    ? Object.fromEntries(tags.map(([name, value]) => [name.slice('utm_'.length), value]))
    : undefined;
}
