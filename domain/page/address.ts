import { parseEmail } from '../accounts/email';
import { LIMITS } from '../limits';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { hasUnprintable, withoutMarks } from '../text';
import { asDialled, isPhoneNumber, telAddress } from './phone';
import { tryUrl } from './url';

const SCHEME = /^([a-z][a-z\d+.-]*):/i;
const HOST_AND_PORT = /^[^/?#:.]+\.[^/?#:]+:\d{1,5}(?:[/?#]|$)/;
/** Left over when an address is pasted into a field that already had `https://`. */
const EXTRA_SCHEME = /^(?:https?:\/\/(?:www\.)? ?)+(?:(https?)(?::\/\/?|\/\/)|(?=mailto:|tel:\+))/i;
/** After a space, or run together with the first. After `/` or `=` it belongs to the first, as in a redirect. */
const SECOND_ADDRESS =
  /(?:[\s,;|]|(?<!%\w?)[a-z\d])https?:\/\/|[\s,;]www\.\w|\s[a-z\d-]+\.(?:[a-z]{2,}\/|(?:com|org|net|io|co|me|example)$)/i;
const TWO_HOSTS = /^(?:https?:\/\/)?[^\s/?#:,;]+\.[a-z]{2,}[\s,;]+[^\s/?#,;]+\.[a-z]{2}/i;
const PREFILLED_MESSAGE = /[?&](?:text|body|subject|message|description)=.*/i;
const BARE_EMAIL = /^[^/?#@＠\s]+[@＠][^/?#\s.。．]*[.。．][^/?#\s]*$/;
/** Left over when an address is copied out of a list. */
const TRAILING_COMMAS = /(?<![ ,、，،])[ ,、，،]+$/;
const SEPARATOR = String.raw`[\s,;|、，；،]`;
const BEFORE_NEXT_ADDRESS = new RegExp(
  String.raw`${SEPARATOR}(?=https?://|spotify:|www\.|(?:[a-z\d-]+\.)+(?:[a-z]{2,}/|(?:com|org|net)(?:${SEPARATOR}|$)))`,
  'i',
);
const OUTER_SEPARATORS = new RegExp(`^${SEPARATOR}+|(?<!${SEPARATOR})${SEPARATOR}+$`, 'g');

/** They open an app, and none can run a script or read a file. */
const APP_SCHEMES = new Set(
  `spotify whatsapp xmpp matrix webcal geo market tg sgnl viber skype threema line weixin facetime facetime-audio
  sip sips smsto callto zoommtg discord slack steam irc ircs nostr instagram fb fb-messenger twitter snapchat youtube
  maps music podcast itms-apps itms-podcasts bitcoin lightning ethereum monero upi payto`.split(/\s+/),
);

export const isAppScheme = (scheme: string) => APP_SCHEMES.has(scheme);

const notAUrl = (reason = msg.urlInvalid()) => invalid('url_invalid', reason);

export function schemeOf(address: string): string | undefined {
  return HOST_AND_PORT.test(address) ? undefined : SCHEME.exec(address)?.[1]?.toLowerCase();
}

/** Turns what a creator typed into a link's address. It corrects slips of pasting, may add a scheme, and re-encodes nothing. */
export function parseAddress(input: string): string {
  const pasted = withoutMarks(input);
  if (pasted.length > LIMITS.urlLength) {
    throw invalid('url_too_long', msg.textTooLong({ label: msg.labelUrl(), max: LIMITS.urlLength }));
  }
  const typed = withoutSlips(pasted);
  if (!typed) throw invalid('url_required', msg.textRequired({ label: msg.labelUrl() }));
  if (hasTwoAddresses(typed)) throw notAUrl(msg.urlIsTwo());
  // Browsers drop tabs and line breaks from an address, which would disguise its scheme.
  if (hasUnprintable(typed) || /[\t\r\n]/.test(typed)) throw notAUrl();

  const scheme = schemeOf(typed);
  if (scheme) return checkWithScheme(typed, scheme);
  if (typed.startsWith('@')) throw notAUrl(msg.urlIsHandle());
  if (BARE_EMAIL.test(typed)) return `mailto:${parseEmail(typed)}`;
  if (isPhoneNumber(typed)) return telAddress(typed);
  return withHttps(typed);
}

/** The addresses in a pasted list, whatever stands between them. Each is still to be parsed. */
export const splitAddresses = (list: string) =>
  list
    .split(BEFORE_NEXT_ADDRESS)
    .map((address) => address.replace(OUTER_SEPARATORS, ''))
    .filter(Boolean);

function withoutSlips(pasted: string): string {
  const address = pasted.replace(EXTRA_SCHEME, (_extra, scheme?: string) => (scheme ? `${scheme}://` : ''));
  return PREFILLED_MESSAGE.test(address) ? address : address.replace(TRAILING_COMMAS, '');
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
    throw invalid('url_scheme', msg.urlScheme());
  }
  if (/^\/*$/.test(rest) || !tryUrl(address)) throw notAUrl();
  return scheme === 'tel' || scheme === 'sms' ? withDialableNumber(address) : address;
}

function withDialableNumber(address: string): string {
  return address.replace(/^(\w+:) ?([^?&]+)/, (whole, scheme: string, number: string) =>
    isPhoneNumber(number) ? scheme + asDialled(number) : whole,
  );
}

function withHttps(typed: string): string {
  const rest = typed.replace(/^\/\//, '');
  const host = rest.split(/[/\\?#]/, 1)[0] ?? '';
  // A browser would read a price such as 12.50 as an IP address.
  const isNumber = /^[\d.]+$/.test(host) && host.split('.').length !== 4;
  if (!/[^.]\.[^.]/.test(host) || /[\s@]/.test(host) || isNumber) throw notAUrl(msg.urlIncomplete());
  if (!hasRealHost(`https://${rest}`)) throw notAUrl();
  return `https://${rest}`;
}

function hasRealHost(address: string): boolean {
  // Some browsers escape a space in a host where the server refuses it.
  return /^[^%]+$/.test(tryUrl(address)?.hostname ?? '');
}

/** The same for two spellings of one destination. The clicks on a text's links are stored under its hash. */
export function addressKey(address: string): string {
  const url = /^https?:/i.test(address) ? tryUrl(address) : undefined;
  if (!url) return address.toLowerCase();
  return url.host.replace(/^www\./, '') + url.pathname.replace(/\/$/, '') + url.search + url.hash;
}
