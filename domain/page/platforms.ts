import { withoutMarks } from '../text';
import { tryUrl } from './url';

export interface Platform {
  label: string;
  color: string;
  placeholder: string;
  /** Those of its profiles' addresses. `*` stands for a country's suffix. */
  hosts?: string[];
  /** A profile's address, around `{}` for the handle. Without it, only a pasted address will do. */
  template?: string;
  /** Where handles have no dots, text with one is some site's name. */
  isDotless?: boolean;
}

const handles = (label: string, color: string, template: string, ...hosts: string[]): Platform => ({
  label,
  color,
  placeholder: '@username or profile URL',
  template,
  hosts,
});

const dotless = (platform: Platform): Platform => ({ ...platform, isDotless: true });

/** Anyone can run one. These are the large ones whose names do not say so. */
export const MASTODON_SERVERS = `mas.to masto.ai fosstodon.org hachyderm.io infosec.exchange techhub.social chaos.social
  troet.cafe piaille.fr mamot.fr mathstodon.xyz universeodon.com mastodonapp.uk social.vivaldi.net toot.community
  aus.social sfba.social norden.social ruby.social c.im pawoo.net`.split(/\s+/);

export const PLATFORMS = {
  instagram: handles('Instagram', '#d62976', 'https://instagram.com/{}', 'instagram.com', 'instagr.am'),
  twitter: dotless(handles('Twitter', '#000000', 'https://twitter.com/{}', 'twitter.com', 'x.com')),
  facebook: handles('Facebook', '#0866ff', 'https://facebook.com/{}', 'facebook.com', 'fb.com', 'fb.me'),
  linkedin: dotless(handles('LinkedIn', '#0a66c2', 'https://linkedin.com/in/{}', 'linkedin.com')),
  youtube: handles('YouTube', '#ff0000', 'https://youtube.com/@{}', 'youtube.com', 'youtu.be'),
  tiktok: handles('TikTok', '#000000', 'https://tiktok.com/@{}', 'tiktok.com'),
  github: dotless(handles('GitHub', '#181717', 'https://github.com/{}', 'github.com')),
  spotify: {
    label: 'Spotify',
    color: '#168d40',
    placeholder: 'open.spotify.com/artist/…',
    hosts: ['spotify.com', 'spotify.link'],
  },
  applemusic: {
    label: 'Apple Music',
    color: '#fa243c',
    placeholder: 'music.apple.com/artist/…',
    hosts: ['music.apple.com', 'itunes.apple.com', 'apple.co'],
  },
  soundcloud: dotless(handles('SoundCloud', '#e64d00', 'https://soundcloud.com/{}', 'soundcloud.com')),
  bandcamp: dotless(handles('Bandcamp', '#408294', 'https://{}.bandcamp.com', 'bandcamp.com')),
  twitch: dotless(handles('Twitch', '#9146ff', 'https://twitch.tv/{}', 'twitch.tv')),
  discord: {
    ...handles('Discord', '#5865f2', 'https://discord.gg/{}', 'discord.gg', 'discord.com', 'discordapp.com'),
    placeholder: 'discord.gg/…',
  },
  patreon: handles('Patreon', '#000000', 'https://patreon.com/{}', 'patreon.com'),
  whatsapp: {
    ...handles('WhatsApp', '#128c7e', 'https://wa.me/{}', 'wa.me', 'whatsapp.com'),
    placeholder: '+1 555 555 0100',
  },
  telegram: dotless(handles('Telegram', '#1e8fc7', 'https://t.me/{}', 't.me', 'telegram.me')),
  threads: handles('Threads', '#000000', 'https://threads.com/@{}', 'threads.com', 'threads.net'),
  bluesky: handles('Bluesky', '#1185fe', 'https://bsky.app/profile/{}', 'bsky.app'),
  mastodon: {
    label: 'Mastodon',
    color: '#6364ff',
    placeholder: '@you@your.server',
    hosts: ['mastodon.*', 'mstdn.*', ...MASTODON_SERVERS],
  },
  pinterest: handles('Pinterest', '#bd081c', 'https://pinterest.com/{}', 'pinterest.*', 'pin.it'),
  snapchat: handles('Snapchat', '#000000', 'https://snapchat.com/add/{}', 'snapchat.com'),
  substack: dotless(handles('Substack', '#e8590c', 'https://{}.substack.com', 'substack.com')),
  website: { label: 'Website', color: '#475569', placeholder: 'example.com' },
  email: { label: 'Email', color: '#b45309', placeholder: 'you@example.com' },
  phone: { label: 'Phone', color: '#0b5d54', placeholder: '+1 555 555 0100' },
} satisfies Record<string, Platform>;

export type PlatformId = keyof typeof PLATFORMS;

export const PLATFORM_IDS = Object.keys(PLATFORMS) as PlatformId[];

export const isPlatformId = (id: string): id is PlatformId => Object.hasOwn(PLATFORMS, id);

export const platformOf = (id: string): Platform => (isPlatformId(id) ? PLATFORMS[id] : PLATFORMS.website);

const HOST_PATTERNS = PLATFORM_IDS.flatMap((id) =>
  (platformOf(id).hosts ?? []).map((host) => {
    const pattern = host.replaceAll('.', '\\.').replace('*', '(com?\\.)?[a-z]+');
    return [id, new RegExp(`(^|\\.)${pattern}$`)] as const;
  }),
);

/** The platform whose site an address is on. */
export function platformAt(address: string): PlatformId | undefined {
  const hostname = tryUrl(address)?.hostname ?? '';
  return HOST_PATTERNS.find(([, pattern]) => pattern.test(hostname))?.[0];
}

const ALIASES = new Map([
  ['x', 'twitter'],
  ['xtwitter', 'twitter'],
  ['emailaddress', 'email'],
  ['mail', 'email'],
]);

/** Takes other spellings too, such as `APPLE_MUSIC` or `X`. */
export function platformNamed(name: string): PlatformId | undefined {
  const letters = withoutMarks(name)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  const id = ALIASES.get(letters) ?? letters;
  return isPlatformId(id) ? id : undefined;
}
