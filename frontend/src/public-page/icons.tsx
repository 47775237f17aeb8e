import { faAmazon } from '@fortawesome/free-brands-svg-icons/faAmazon';
import { faLinkedin } from '@fortawesome/free-brands-svg-icons/faLinkedin';
import {
  siFacebook,
  siGithub,
  siTiktok,
  siX,
  siYoutube,
  siSpotify,
  siApplemusic,
  siSoundcloud,
  siBandcamp,
  siTwitch,
  siDiscord,
  siPatreon,
  siWhatsapp,
  siTelegram,
  siThreads,
  siBluesky,
  siMastodon,
  siPinterest,
  siSnapchat,
  siSubstack,
  siYoutubemusic,
  siDeezer,
  siTidal,
  siAudiomack,
  siBeatport,
  siMixcloud,
  siApplepodcasts,
  siBandsintown,
  siSongkick,
  siVimeo,
  siKick,
  siKofi,
  siPaypal,
  siBuymeacoffee,
  siLiberapay,
  siVenmo,
  siCashapp,
  siKickstarter,
  siEtsy,
  siGumroad,
  siSignal,
  siMatrix,
  siLine,
  siReddit,
  siXing,
  siMedium,
  siTumblr,
  siBehance,
  siDribbble,
  siArtstation,
  siFlickr,
  siGitlab,
  siItchdotio,
  siLetterboxd,
  siGoodreads,
  siStrava,
  siCalendly,
} from 'simple-icons';
import { isPlatformId, type PlatformId } from '@domain/page/platforms';

interface Glyph {
  path: string;
  viewBox?: string;
  isOutline?: boolean;
}

/** These two are drawn with 32 units to spare above and below. */
const fromFontAwesome = ({ icon: [width, height, , , path] }: typeof faAmazon): Glyph => ({
  path: String(path),
  viewBox: `0 32 ${width} ${height - 64}`,
});

const GLYPHS: Record<PlatformId, Glyph> = {
  instagram: {
    path: 'M7 1h10a6 6 0 0 1 6 6v10a6 6 0 0 1-6 6H7a6 6 0 0 1-6-6V7a6 6 0 0 1 6-6ZM12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10ZM18.4 5.2a.4.4 0 1 0 0 .8.4.4 0 0 0 0-.8Z',
    isOutline: true,
  },
  twitter: siX,
  facebook: siFacebook,
  linkedin: fromFontAwesome(faLinkedin),
  youtube: siYoutube,
  tiktok: siTiktok,
  github: siGithub,
  spotify: siSpotify,
  applemusic: siApplemusic,
  soundcloud: siSoundcloud,
  bandcamp: siBandcamp,
  twitch: siTwitch,
  discord: siDiscord,
  patreon: siPatreon,
  whatsapp: siWhatsapp,
  telegram: siTelegram,
  threads: siThreads,
  bluesky: siBluesky,
  mastodon: siMastodon,
  pinterest: siPinterest,
  snapchat: siSnapchat,
  substack: siSubstack,
  youtubemusic: siYoutubemusic,
  amazonmusic: fromFontAwesome(faAmazon),
  deezer: siDeezer,
  tidal: siTidal,
  audiomack: siAudiomack,
  beatport: siBeatport,
  mixcloud: siMixcloud,
  applepodcasts: siApplepodcasts,
  bandsintown: siBandsintown,
  songkick: siSongkick,
  vimeo: siVimeo,
  kick: siKick,
  kofi: siKofi,
  paypal: siPaypal,
  buymeacoffee: siBuymeacoffee,
  liberapay: siLiberapay,
  venmo: siVenmo,
  cashapp: siCashapp,
  kickstarter: siKickstarter,
  etsy: siEtsy,
  gumroad: siGumroad,
  amazon: fromFontAwesome(faAmazon),
  signal: siSignal,
  matrix: siMatrix,
  line: siLine,
  reddit: siReddit,
  xing: siXing,
  medium: siMedium,
  tumblr: siTumblr,
  behance: siBehance,
  dribbble: siDribbble,
  artstation: siArtstation,
  flickr: siFlickr,
  gitlab: siGitlab,
  itchio: siItchdotio,
  letterboxd: siLetterboxd,
  goodreads: siGoodreads,
  strava: siStrava,
  calendly: siCalendly,
  website: {
    path: 'M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22ZM1 12h22M12 1c-6.5 6-6.5 16 0 22 6.5-6 6.5-16 0-22Z',
    isOutline: true,
  },
  email: {
    path: 'M3 4h18a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H3a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM2 6l10 8 10-8',
    isOutline: true,
  },
  phone: {
    path: 'M4 2h4l2 6-3 2a14 14 0 0 0 7 7l2-3 6 2v4a2 2 0 0 1-2 2C10 22 2 14 2 4a2 2 0 0 1 2-2Z',
    isOutline: true,
  },
};

const OUTLINES = {
  share: 'M12 15V2M7 7l5-5 5 5M4 13v8h16v-8',
  lock: 'M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4',
  warning: 'M12 3 2 21h20ZM12 10v5M12 17v2',
  down: 'm5 9 7 7 7-7',
  download: 'M12 2v13M7 10l5 5 5-5M4 16v5h16v-5',
  calendar: 'M3 5h18v16H3ZM8 2v5M16 2v5M12 10v7M8.5 13.5h7',
  person: 'M10 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM2 21c0-8 16-8 16 0M20 7v6M17 10h6',
};

export type OutlineName = keyof typeof OUTLINES;

export const OutlineIcon = ({ name }: { name: OutlineName }) => <Svg path={OUTLINES[name]} isOutline />;

export function PlatformIcon({ platform }: { platform: string }) {
  const { path, viewBox, isOutline } = GLYPHS[isPlatformId(platform) ? platform : 'website'];
  return <Svg path={path} viewBox={viewBox} isOutline={isOutline} />;
}

function Svg({ path, viewBox = '0 0 24 24', isOutline }: Glyph) {
  const paint = isOutline ? { fill: 'none', stroke: 'currentColor', strokeWidth: 2 } : { fill: 'currentColor' };
  return (
    <svg viewBox={viewBox} width="1em" height="1em" aria-hidden="true" {...paint}>
      <path d={path} />
    </svg>
  );
}

export function VerifiedIcon({ label }: { label: string }) {
  return (
    <svg className="lf-verified" viewBox="0 0 24 24" role="img" aria-label={label}>
      <circle cx="12" cy="12" r="11" fill="#1673e6" />
      <path d="m7 12.5 3.5 3.5 6.5-7.5" fill="none" stroke="#fff" strokeWidth="2.5" strokeLinecap="round" />
    </svg>
  );
}
