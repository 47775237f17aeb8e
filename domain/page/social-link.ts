import { parseEmail } from '../accounts/email';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { withoutMarks } from '../text';
import { parseAddress, schemeOf } from './address';
import { internationalDigits, isPhoneNumber, phoneIn, telAddress } from './phone';
import { isOnPlatform, PLATFORM_IDS, platformAt, platformNamed, platformOf, type PlatformId } from './platforms';
import { spotifyOnTheWeb } from './players';
import { tryUrl } from './url';

export interface SocialLink {
  id: string;
  platform: PlatformId;
  username: string;
  url: string;
  isActive: boolean;
}

export interface SocialLinkChanges {
  platform?: string;
  username?: string;
  isActive?: boolean;
}

export interface NewSocialLink extends SocialLinkChanges {
  id: string;
  platform: string;
  username: string;
}

type Destination = Pick<SocialLink, 'username' | 'url'>;

const HANDLE = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}._-]{0,99}$/u;
/** wa.me takes only digits, starting with the country code. */
const WA_ME_BEFORE_BAD_NUMBER = /^(https?:\/\/)?wa\.me\/(?![1-9]\d*$)(?=[\d\s+().-]+$)/i;
const YOUTUBE_CHANNEL_ID = /^UC[\w-]{22}$/;
const MATRIX_ID = /^[@#][\w.=-]{1,200}:[a-z\d-]+(\.[a-z\d-]+)+$/i;
const DISCORD_USER_ID = /^\d{17,20}$/;
/** Random letters of both cases, unlike a username or a name such as NovaRay. */
const DISCORD_INVITE_CODE = /^(?=.*[a-z])(?=.*[A-Z])(?!([A-Z][a-z]{2,})+\d*$)[A-Za-z\d]{6,10}$/;

export function parseNewSocialLink({ id, platform, username, isActive = true }: NewSocialLink): SocialLink {
  return { id, ...parseSocialAccount(platform, username), isActive };
}

export function parseSocialLinkChanges(link: SocialLink, changes: SocialLinkChanges): Partial<Omit<SocialLink, 'id'>> {
  const { platform = link.platform, username = link.username, isActive } = changes;
  // A pasted address may not be rebuildable from its handle, so an untouched account keeps it.
  if (platform === link.platform && username === link.username) return { isActive };
  return { ...parseSocialAccount(platform, username), isActive };
}

export function parseSocialAccount(platformInput: string, input: string): Destination & { platform: PlatformId } {
  const platform = platformNamed(platformInput);
  const typed = spotifyOnTheWeb(withoutMarks(input));
  if (!platformInput.trim() || !typed) throw invalid('fields_required', msg.platformAndUsernameRequired());
  if (!platform) {
    throw invalid('platform_unknown', msg.platformUnknown({ platforms: PLATFORM_IDS.join(', ') }));
  }
  return { platform, ...destinationOn(platform, typed) };
}

function destinationOn(platform: PlatformId, typed: string): Destination {
  if (platform === 'email') {
    const recipient = typed.replace(/^(mailto:)+/i, '').replace(/^[^?]*/, parseEmail);
    return { username: recipient, url: parseAddress(`mailto:${recipient}`) };
  }

  if (platform === 'phone') return { username: phoneIn(typed), url: telAddress(phoneIn(typed)) };
  if (platform === 'website') return { username: typed, url: parseWebAddress(typed) };
  if (platform === 'mastodon') return mastodonAccount(typed);
  if (platform === 'matrix' && MATRIX_ID.test(typed)) return { username: typed, url: `https://matrix.to/#/${typed}` };
  if (platform === 'signal' && isPhoneNumber(typed))
    return { username: typed, url: `https://signal.me/#p/+${internationalDigits(typed)}` };
  if (platform === 'whatsapp') {
    const number = typed.replace(WA_ME_BEFORE_BAD_NUMBER, '');
    if (!/^(https?:|[\w.]+\.[a-z]+\/)/i.test(number)) return whatsAppNumber(number);
  }
  return isAddressOn(platform, typed) ? profileAt(platform, parseWebAddress(typed)) : profileOf(platform, typed);
}

/** A handle may have dots too, but not the platform's own host. */
const isAddressOn = (platform: PlatformId, typed: string) =>
  typed.includes('/') ||
  schemeOf(typed) !== undefined ||
  (platformOf(platform).template?.includes('//{}') && platformAt(`https://${typed}`) === platform);

function profileAt(platform: PlatformId, url: string): Destination {
  const { label, template } = platformOf(platform);
  const values = { platform: label, takesUsername: template !== undefined };
  if (!isOnPlatform(url, platform)) throw invalid('social_wrong_site', msg.socialWrongSite(values));
  if (isHomePage(platform, url)) throw invalid('social_username_invalid', msg.socialHomePage(values));
  return { username: (template && handleIn(new URL(url), template)) ?? url, url };
}

function isHomePage(platform: PlatformId, address: string): boolean {
  const { hostname = '', pathname, search, hash } = tryUrl(address) ?? {};
  return (
    pathname === '/' &&
    !search &&
    !hash &&
    (platformOf(platform).hosts ?? []).includes(hostname.replace(/^(www|m|open)\./, ''))
  );
}

function profileOf(platform: PlatformId, typed: string): Destination {
  const { label, template } = platformOf(platform);
  if (!template) throw invalid('social_address_required', msg.socialAddressRequired({ platform: label }));
  const handle = typed.replace(/^[@$]/, (sign) => (sign === '@' || platform === 'cashapp' ? '' : sign));
  if (platform === 'youtube' && YOUTUBE_CHANNEL_ID.test(handle))
    return { username: handle, url: `https://youtube.com/channel/${handle}` };
  if (platform === 'discord' && DISCORD_USER_ID.test(typed))
    return { username: typed, url: `https://discord.com/users/${typed}` };
  if (platform === 'discord' && !DISCORD_INVITE_CODE.test(typed)) {
    throw invalid('social_address_required', msg.discordInviteRequired());
  }

  if (isSiteName(handle, platform)) throw invalid('social_username_invalid', msg.socialSiteName({ platform: label }));
  if (!HANDLE.test(handle) || !tryUrl(template.replace('{}', handle))) {
    throw invalid('social_username_invalid', msg.socialUsernameInvalid({ platform: label }));
  }
  const full = platform === 'bluesky' && !handle.includes('.') ? `${handle}.bsky.social` : handle;
  return { username: full, url: template.replace('{}', full) };
}

function isSiteName(handle: string, platform: PlatformId): boolean {
  if (platformOf(platform).isDotless) return /\w\.[a-z]{2,}$/i.test(handle);
  const site = platformAt(`https://${handle}`);
  return (
    /^www\..+\./i.test(handle) || (site && /\.com?(\.|$)/i.test(handle)) || isHomePage(platform, `https://${handle}`)
  );
}

function whatsAppNumber(typed: string): Destination {
  const inAppAddress = /^whatsapp:.*[?&]phone=(?:\+|%2B)?(\d+)/i.exec(typed)?.[1];
  const digits = internationalDigits(phoneIn(inAppAddress ? `+${inAppAddress}` : typed));
  return { username: digits, url: `https://wa.me/${digits}` };
}

const FEDERATED = /^@?([\w.-]+)@([a-z\d-]+(?:\.[a-z\d-]+)+)$/i;

/** Any server can be a Mastodon one. */
function mastodonAccount(typed: string): Destination {
  const [, user, server] = FEDERATED.exec(typed) ?? [];
  if (user) return { username: `${user}@${server}`, url: parseWebAddress(`https://${server}/@${user}`) };
  if (!typed.includes('/')) throw invalid('social_username_invalid', msg.mastodonServerRequired());
  return { username: typed, url: parseWebAddress(typed) };
}

/** The platform that pasted text points to, if it is plain which. */
export function detectPlatform(input: string): PlatformId | undefined {
  const typed = spotifyOnTheWeb(withoutMarks(input));
  if (MATRIX_ID.test(typed)) return 'matrix';
  if (typed.startsWith('@')) return FEDERATED.test(typed) ? 'mastodon' : undefined;
  const scheme = schemeOf(typed);
  if (scheme === 'mailto' || scheme === 'tel') return scheme === 'tel' ? 'phone' : 'email';
  const platform = platformAt(scheme ? typed : `https://${typed}`);
  return platform && isAddressOn(platform, typed) ? platform : undefined;
}

export function parseWebAddress(typed: string): string {
  const url = parseAddress(typed);
  if (!/^https?:/i.test(url)) throw invalid('url_invalid', msg.urlInvalid());
  return url;
}

function handleIn({ hostname, pathname }: URL, template: string): string | undefined {
  if (template.includes('//{}'))
    return pathname === '/' ? /^(?!www\.)([^.]+)\.[^.]+\.[^.]+$/.exec(hostname)?.[1] : undefined;
  const prefix = tryUrl(template.replace('{}', ''))?.pathname ?? '/';
  const handle = pathname.slice(prefix.length).replace(/\/$/, '');
  return pathname.startsWith(prefix) && HANDLE.test(handle) && !/\.php$|^send$/.test(handle) ? handle : undefined;
}
