import { withoutMarks } from '../text';
import { tryUrl } from './url';

interface Platform {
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

const addresses = (label: string, color: string, placeholder: string, ...hosts: string[]): Platform => ({
  label,
  color,
  placeholder,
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
  spotify: addresses('Spotify', '#168d40', 'open.spotify.com/artist/…', 'spotify.com', 'spotify.link'),
  applemusic: addresses(
    'Apple Music',
    '#fa243c',
    'music.apple.com/artist/…',
    'music.apple.com',
    'itunes.apple.com',
    'apple.co',
  ),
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
  youtubemusic: addresses('YouTube Music', '#ff0000', 'music.youtube.com/channel/…', 'music.youtube.com'),
  amazonmusic: addresses('Amazon Music', '#0a7f8c', 'music.amazon.com/artists/…', 'music.amazon.*'),
  deezer: addresses('Deezer', '#a238ff', 'deezer.com/artist/…', 'deezer.com', 'deezer.page.link', 'dzr.page.link'),
  tidal: addresses('Tidal', '#000000', 'tidal.com/artist/…', 'tidal.com'),
  audiomack: dotless(handles('Audiomack', '#c76f00', 'https://audiomack.com/{}', 'audiomack.com')),
  beatport: addresses('Beatport', '#007a48', 'beatport.com/artist/…', 'beatport.com'),
  mixcloud: dotless(handles('Mixcloud', '#5000ff', 'https://mixcloud.com/{}', 'mixcloud.com')),
  applepodcasts: addresses('Apple Podcasts', '#9933cc', 'podcasts.apple.com/podcast/…', 'podcasts.apple.com'),
  bandsintown: addresses('Bandsintown', '#00807c', 'bandsintown.com/a/…', 'bandsintown.com', 'bnds.us'),
  songkick: addresses('Songkick', '#f80046', 'songkick.com/artists/…', 'songkick.com'),
  vimeo: dotless(handles('Vimeo', '#0d8ab5', 'https://vimeo.com/{}', 'vimeo.com')),
  kick: dotless(handles('Kick', '#24850a', 'https://kick.com/{}', 'kick.com')),
  kofi: dotless(handles('Ko-fi', '#e5481a', 'https://ko-fi.com/{}', 'ko-fi.com')),
  paypal: dotless(handles('PayPal', '#002991', 'https://paypal.me/{}', 'paypal.me', 'paypal.com')),
  buymeacoffee: handles('Buy Me a Coffee', '#8a6d00', 'https://buymeacoffee.com/{}', 'buymeacoffee.com', 'coff.ee'),
  liberapay: handles('Liberapay', '#8a6d00', 'https://liberapay.com/{}', 'liberapay.com'),
  venmo: dotless(handles('Venmo', '#0074de', 'https://venmo.com/u/{}', 'venmo.com')),
  cashapp: dotless(handles('Cash App', '#008a30', 'https://cash.app/${}', 'cash.app')),
  kickstarter: dotless(
    handles('Kickstarter', '#037362', 'https://kickstarter.com/profile/{}', 'kickstarter.com', 'kck.st'),
  ),
  etsy: dotless(handles('Etsy', '#d5520f', 'https://etsy.com/shop/{}', 'etsy.com', 'etsy.me')),
  gumroad: dotless(handles('Gumroad', '#c2359c', 'https://{}.gumroad.com', 'gumroad.com', 'gum.co')),
  amazon: addresses('Amazon', '#232f3e', 'amazon.com/shop/…', 'amazon.*', 'amzn.to', 'amzn.eu', 'a.co'),
  signal: addresses('Signal', '#3b45fd', 'signal.me/#… or +1 555 555 0100', 'signal.me', 'signal.group'),
  matrix: addresses('Matrix', '#000000', '@you:your.server', 'matrix.to'),
  line: addresses('LINE', '#008a20', 'line.me/ti/p/…', 'line.me', 'lin.ee'),
  reddit: dotless(handles('Reddit', '#e03d00', 'https://reddit.com/user/{}', 'reddit.com', 'redd.it')),
  xing: dotless(handles('Xing', '#006567', 'https://xing.com/profile/{}', 'xing.com')),
  medium: handles('Medium', '#000000', 'https://medium.com/@{}', 'medium.com'),
  tumblr: dotless(handles('Tumblr', '#36465d', 'https://tumblr.com/{}', 'tumblr.com')),
  behance: dotless(handles('Behance', '#1769ff', 'https://behance.net/{}', 'behance.net')),
  dribbble: dotless(handles('Dribbble', '#d6336f', 'https://dribbble.com/{}', 'dribbble.com')),
  artstation: dotless(handles('ArtStation', '#0b84b8', 'https://artstation.com/{}', 'artstation.com')),
  flickr: handles('Flickr', '#0063dc', 'https://flickr.com/people/{}', 'flickr.com', 'flic.kr'),
  gitlab: handles('GitLab', '#d9480f', 'https://gitlab.com/{}', 'gitlab.com'),
  itchio: dotless(handles('itch.io', '#e03e3e', 'https://{}.itch.io', 'itch.io')),
  letterboxd: dotless(handles('Letterboxd', '#202830', 'https://letterboxd.com/{}', 'letterboxd.com', 'boxd.it')),
  goodreads: addresses('Goodreads', '#553b08', 'goodreads.com/author/show/…', 'goodreads.com'),
  strava: addresses('Strava', '#e04200', 'strava.com/athletes/…', 'strava.com', 'strava.app.link'),
  calendly: dotless(handles('Calendly', '#006bff', 'https://calendly.com/{}', 'calendly.com')),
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
).sort(([, a], [, b]) => b.source.length - a.source.length);

export const isOnPlatform = (address: string, platform: PlatformId) =>
  HOST_PATTERNS.some(([id, pattern]) => id === platform && pattern.test(tryUrl(address)?.hostname ?? ''));

/** Where a release can be heard or bought. */
export const MUSIC_SERVICES: PlatformId[] = [
  'spotify',
  'applemusic',
  'youtubemusic',
  'youtube',
  'amazonmusic',
  'deezer',
  'tidal',
  'soundcloud',
  'bandcamp',
  'audiomack',
  'beatport',
  'mixcloud',
];

/** The platform whose site an address is on. The longest host decides, as with music.youtube.com. */
export function platformAt(address: string): PlatformId | undefined {
  const hostname = tryUrl(address)?.hostname ?? '';
  return HOST_PATTERNS.find(([, pattern]) => pattern.test(hostname))?.[0];
}

const ALIASES = new Map([
  ['x', 'twitter'],
  ['xtwitter', 'twitter'],
  ['emailaddress', 'email'],
  ['mail', 'email'],
  ['applepodcast', 'applepodcasts'],
]);

/** Takes other spellings too, such as `APPLE_MUSIC` or `X`. */
export function platformNamed(name: string): PlatformId | undefined {
  const letters = withoutMarks(name)
    .toLowerCase()
    .replace(/[\s_.-]/g, '');
  const id = ALIASES.get(letters) ?? letters;
  return isPlatformId(id) ? id : undefined;
}
