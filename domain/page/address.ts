import { isEmailAddress } from '../accounts/credentials';
import { LIMITS } from '../limits';
import { invalid } from '../refusal';
import { hasUnprintable } from '../text';

const SCHEME = /^([a-z][a-z\d+.-]*):/i;
const HOST_AND_PORT = /^[^/?#:]+\.[^/?#:]+:\d{1,5}(?:[/?#]|$)/;
const IPV4 = /^\d{1,3}(?:\.\d{1,3}){3}$/;
const PHONE = /^\+?[\d\s().-]+$/;

const notAUrl = (hint?: string) => invalid('url_invalid', `Please enter a valid URL${hint ? `. ${hint}` : ''}`);

export function schemeOf(address: string): string | undefined {
  return HOST_AND_PORT.test(address) ? undefined : SCHEME.exec(address)?.[1]?.toLowerCase();
}

export function tryUrl(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** Turns what a creator typed into a link's address. It may add a scheme, and re-encodes nothing. */
export function parseAddress(input: string): string {
  const typed = input.trim();
  if (!typed) throw invalid('url_required', 'URL is required');
  if (typed.length > LIMITS.urlLength) {
    throw invalid('url_too_long', `URL must be at most ${LIMITS.urlLength.toLocaleString('en')} characters`);
  }
  // Browsers drop tabs and line breaks from an address, which would disguise its scheme.
  if (hasUnprintable(typed) || /[\t\r\n]/.test(typed)) throw notAUrl();

  const scheme = schemeOf(typed);
  if (scheme) return checkWithScheme(typed, scheme);
  if (typed.startsWith('@')) throw notAUrl('That looks like a handle: paste the whole address of the profile.');
  if (isBareEmail(typed)) return `mailto:${typed}`;
  if (isPhoneNumber(typed)) return `tel:${typed.replace(/[^+\d]/g, '')}`;
  return withHttps(typed);
}

function checkWithScheme(address: string, scheme: string): string {
  switch (scheme) {
    case 'http':
    case 'https':
      // Without both slashes a browser would resolve it against the page's own address.
      if (!/^https?:\/\/[^/\\\s]/i.test(address) || !hasRealHost(address)) throw notAUrl();
      return address;
    case 'mailto':
    case 'tel':
    case 'sms':
      if (address.length === scheme.length + 1 || !tryUrl(address)) throw notAUrl();
      return address;
    default:
      throw invalid('url_scheme', 'Please enter a valid URL. Links can start with http, https, mailto, tel or sms.');
  }
}

function withHttps(typed: string): string {
  const rest = typed.replace(/^\/\//, '');
  const host = rest.split(/[/\\?#]/, 1)[0] ?? '';
  if (!/[^.]\.[^.]/.test(host) || /[\s@]/.test(host)) throw notAUrl('Include the whole address, as in example.com.');
  if (!hasRealHost(`https://${rest}`)) throw notAUrl();
  return `https://${rest}`;
}

function hasRealHost(address: string): boolean {
  // Some browsers escape a space in a host where the server refuses it.
  return /^[^%]+$/.test(tryUrl(address)?.hostname ?? '');
}

function isBareEmail(text: string): boolean {
  return isEmailAddress(text) && /^[^/?#]+@[^/?#]+\.[^/?#]+$/.test(text);
}

export function isPhoneNumber(text: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  return PHONE.test(text) && !IPV4.test(text) && digits >= 7 && digits <= 15;
}

/** The same for two spellings of one destination. */
export function addressKey(address: string): string {
  const url = /^https?:/i.test(address) ? tryUrl(address) : undefined;
  if (!url) return address.toLowerCase();
  return url.host.replace(/^www\./, '') + url.pathname.replace(/\/$/, '') + url.search + url.hash;
}
