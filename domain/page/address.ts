import { isEmailAddress } from '../accounts/credentials';
import { LIMITS } from '../limits';
import { invalid } from '../refusal';
import { hasUnprintable, withoutMarks } from '../text';
import { isPhoneNumber, telAddress } from './phone';
import { tryUrl } from './url';

const SCHEME = /^([a-z][a-z\d+.-]*):/i;
const HOST_AND_PORT = /^[^/?#:]+\.[^/?#:]+:\d{1,5}(?:[/?#]|$)/;
/** Left over when an address is pasted into a field that already had `https://`. */
const EXTRA_SCHEME = /^(?:https?:\/\/(?:www\.)? ?)+(?:(https?)(?::\/\/?|\/\/)|(?=mailto:|tel:\+))/i;
/** After a space, or run together with the first. After `/` or `=` it belongs to the first, as in a redirect. */
const SECOND_ADDRESS =
  /(?:[\s,;|]|(?<!%\w?)[a-z\d])https?:\/\/|[\s,;]www\.\w|\s[a-z\d-]+\.(?:[a-z]{2,}\/|(?:com|org|net|io|co|me|example)$)/i;
const TWO_HOSTS = /^(?:https?:\/\/)?[^\s/?#:,;]+\.[a-z]{2,}[\s,;]+[^\s/?#,;]+\.[a-z]{2}/i;
const PREFILLED_MESSAGE = /[?&](?:text|body|subject|message|description)=.*/i;

/** They open an app, and none can run a script or read a file. */
const APP_SCHEMES = new Set(
  `spotify whatsapp xmpp matrix webcal geo market tg sgnl viber skype threema line weixin facetime facetime-audio
  sip sips smsto callto zoommtg discord slack steam irc ircs nostr instagram fb fb-messenger twitter snapchat youtube
  maps music podcast itms-apps itms-podcasts bitcoin lightning ethereum monero upi payto`.split(/\s+/),
);

export const isAppScheme = (scheme: string) => APP_SCHEMES.has(scheme);

const notAUrl = (hint?: string) => invalid('url_invalid', `Please enter a valid URL${hint ? `. ${hint}` : ''}`);

export function schemeOf(address: string): string | undefined {
  return HOST_AND_PORT.test(address) ? undefined : SCHEME.exec(address)?.[1]?.toLowerCase();
}

/** Turns what a creator typed into a link's address. It corrects slips of pasting, may add a scheme, and re-encodes nothing. */
export function parseAddress(input: string): string {
  const typed = withoutMarks(input).replace(EXTRA_SCHEME, (_extra, scheme?: string) => (scheme ? `${scheme}://` : ''));
  if (!typed) throw invalid('url_required', 'URL is required');
  if (typed.length > LIMITS.urlLength) {
    throw invalid('url_too_long', `URL must be at most ${LIMITS.urlLength.toLocaleString('en')} characters`);
  }
  if (hasTwoAddresses(typed)) throw notAUrl('That looks like two addresses: add each as a link of its own.');
  // Browsers drop tabs and line breaks from an address, which would disguise its scheme.
  if (hasUnprintable(typed) || /[\t\r\n]/.test(typed)) throw notAUrl();

  const scheme = schemeOf(typed);
  if (scheme) return checkWithScheme(typed, scheme);
  if (typed.startsWith('@')) throw notAUrl('That looks like a handle: paste the whole address of the profile.');
  if (isBareEmail(typed)) return `mailto:${typed}`;
  if (isPhoneNumber(typed)) return telAddress(typed);
  return withHttps(typed);
}

function hasTwoAddresses(typed: string): boolean {
  const isPastedTwice = typed.includes('://') && typed === typed.slice(0, typed.length / 2).repeat(2);
  const startsWithOne = /^\S*[.:]\S/.test(typed);
  return (
    isPastedTwice ||
    TWO_HOSTS.test(typed) ||
    (startsWithOne && SECOND_ADDRESS.test(typed.replace(PREFILLED_MESSAGE, '')))
  );
}

function checkWithScheme(address: string, scheme: string): string {
  const rest = address.slice(scheme.length + 1);
  if (scheme === 'http' || scheme === 'https') {
    // Without both slashes a browser would resolve it against the page's own address.
    if (!/^\/\/[^/\\\s]/.test(rest) || !hasRealHost(address)) throw notAUrl();
    return address;
  }
  if (!['mailto', 'tel', 'sms'].includes(scheme) && !isAppScheme(scheme)) {
    throw invalid(
      'url_scheme',
      "Please enter a valid URL. Links can start with http, https, mailto, tel or sms, or with a well-known app's name, such as spotify.",
    );
  }
  if (/^\/*$/.test(rest) || !tryUrl(address)) throw notAUrl();
  // A phone would dial the 0 in +44 (0)20.
  const hasHomePrefix = (scheme === 'tel' || scheme === 'sms') && rest.includes('(0)') && isPhoneNumber(rest.trim());
  return hasHomePrefix ? telAddress(rest.trim()).replace('tel', scheme) : address;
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

/** The same for two spellings of one destination. */
export function addressKey(address: string): string {
  const url = /^https?:/i.test(address) ? tryUrl(address) : undefined;
  if (!url) return address.toLowerCase();
  return url.host.replace(/^www\./, '') + url.pathname.replace(/\/$/, '') + url.search + url.hash;
}
