import { tryUrl } from '../page/address';
import { UTM_FIELDS, type Utm } from './events';

export const MAX_UTM_LENGTH = 100;
export const MAX_HOST_LENGTH = 253;

/** The `utm_source` in a page's QR code. */
export const QR_SOURCE = 'qr';

/** Only the host is kept: the rest of a referrer often identifies the visitor. */
export function referrerHost(referrer: string | undefined): string | undefined {
  const host = referrer ? tryUrl(referrer)?.hostname.toLowerCase() : undefined;
  return host && host.length <= MAX_HOST_LENGTH ? host : undefined;
}

export function utmOf(pageUrl: string | undefined): Utm | undefined {
  const query = pageUrl?.includes('utm_') ? /\?([^#]*)/.exec(pageUrl)?.[1] : undefined;
  if (!query) return undefined;
  const parameters = new URLSearchParams(query);
  const entries = UTM_FIELDS.flatMap((field) => {
    const value = parameters
      .get(`utm_${field}`)
      ?.replace(/\p{Cc}/gu, '')
      .trim();
    return value ? [[field, Array.from(value).slice(0, MAX_UTM_LENGTH).join('')] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
