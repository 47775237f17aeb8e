import { faLinkedin } from '@fortawesome/free-brands-svg-icons/faLinkedin';
import {
  siFacebook,
  siGithub,
  siInstagram,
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
} from 'simple-icons';
import { isPlatformId, type PlatformId } from '../../../domain/page/platforms';

interface Glyph {
  path: string;
  viewBox?: string;
  isOutline?: boolean;
}

const [linkedInWidth, linkedInHeight, , , linkedInPath] = faLinkedin.icon;

const GLYPHS: Record<PlatformId, Glyph> = {
  instagram: siInstagram,
  twitter: siX,
  facebook: siFacebook,
  linkedin: { path: String(linkedInPath), viewBox: `0 32 ${linkedInWidth} ${linkedInHeight - 64}` },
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

export function PlatformIcon({ platform }: { platform: string }) {
  const { path, viewBox = '0 0 24 24', isOutline } = GLYPHS[isPlatformId(platform) ? platform : 'website'];
  const paint = isOutline ? { fill: 'none', stroke: 'currentColor', strokeWidth: 2 } : { fill: 'currentColor' };
  return (
    <svg viewBox={viewBox} width="1em" height="1em" aria-hidden="true" {...paint}>
      <path d={path} />
    </svg>
  );
}

export function VerifiedIcon() {
  return (
    <svg className="lf-verified" viewBox="0 0 24 24" role="img" aria-label="Verified">
      <circle cx="12" cy="12" r="11" fill="#1673e6" />
      <path d="m7 12.5 3.5 3.5 6.5-7.5" fill="none" stroke="#fff" strokeWidth="2.5" strokeLinecap="round" />
    </svg>
  );
}
