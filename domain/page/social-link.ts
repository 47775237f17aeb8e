import { parseEmail } from '../accounts/credentials';
import { invalid } from '../refusal';
import { parseAddress, schemeOf, tryUrl } from './address';
import { isPlatformId, PLATFORM_IDS, platformAt, platformOf, type PlatformId } from './platforms';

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

export const PLATFORM_AND_USERNAME_REQUIRED = 'Platform and username are required.';
const HANDLE = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}._-]{0,99}$/u;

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
  const platform = platformInput.trim().toLowerCase();
  const typed = input.trim();
  if (!platform || !typed) throw invalid('fields_required', PLATFORM_AND_USERNAME_REQUIRED);
  if (!isPlatformId(platform)) {
    throw invalid('platform_unknown', `Unknown platform. Choose one of: ${PLATFORM_IDS.join(', ')}.`);
  }
  return { platform, ...destinationOn(platform, typed) };
}

function destinationOn(platform: PlatformId, typed: string): Destination {
  if (platform === 'email') {
    const recipient = typed.replace(/^(mailto:)+/i, '');
    parseEmail(recipient.split('?', 1)[0] ?? '');
    return { username: recipient, url: parseAddress(`mailto:${recipient}`) };
  }

  const { label, profile } = platformOf(platform);
  if (!profile) return { username: typed, url: parseWebAddress(typed) };

  if (typed.includes('/') || schemeOf(typed)) {
    const url = parseWebAddress(typed);
    const { pathname } = new URL(url);
    if (platformAt(url) !== platform) {
      throw invalid('social_wrong_site', `That address is not on ${label}. Enter your username or profile URL.`);
    }
    return { username: handleIn(pathname, profile.template) ?? url, url };
  }

  const handle = typed.replace(/^@/, '');
  if (!HANDLE.test(handle)) {
    throw invalid('social_username_invalid', `That is not a username on ${label}. Check for spaces and symbols.`);
  }
  return { username: handle, url: profile.template.replace('{}', handle) };
}

export function parseWebAddress(typed: string): string {
  const url = parseAddress(typed);
  if (!/^https?:/i.test(url)) throw invalid('url_invalid', 'Please enter a valid URL');
  return url;
}

function handleIn(pathname: string, template: string): string | undefined {
  const prefix = tryUrl(template.replace('{}', ''))?.pathname ?? '/';
  const handle = pathname.slice(prefix.length).replace(/\/$/, '');
  return pathname.startsWith(prefix) && HANDLE.test(handle) && !handle.endsWith('.php') ? handle : undefined;
}
