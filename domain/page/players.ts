import { inWords } from '../text';
import { tryUrl } from './address';

export interface Player {
  provider: string;
  /** The frame's address. */
  src: string;
  /** In pixels. Without it, the frame has a video's shape. */
  height?: number;
}

interface Provider {
  origin: string;
  host: RegExp;
  /** Gives the frame's path and query. Only what a pattern has matched, or what is escaped, gets into it. */
  embed(url: URL): { path: string; height?: number } | undefined;
}

const PROVIDERS: Record<string, Provider> = {
  YouTube: {
    origin: 'https://www.youtube-nocookie.com',
    host: /^((www|m|music)\.)?youtube\.com$|^youtu\.be$/,
    embed({ hostname, pathname, searchParams }) {
      const inPath = hostname === 'youtu.be' ? /^\/([^/]+)/ : /^\/(?:shorts|live|embed)\/([^/]+)/;
      const video = inPath.exec(pathname)?.[1] ?? searchParams.get('v') ?? '';
      const list = searchParams.get('list') ?? '';
      const [, hours = 0, minutes = 0, seconds = 0] =
        /^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?$/.exec(searchParams.get('t') ?? '') ?? [];
      const start = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
      if (/^(?!videoseries)[\w-]{11}$/.test(video))
        return { path: `/embed/${video}?autoplay=1${start ? `&start=${start}` : ''}` };
      return /^[\w-]+$/.test(list) ? { path: `/embed/videoseries?list=${list}&autoplay=1` } : undefined;
    },
  },
  Spotify: {
    origin: 'https://open.spotify.com',
    host: /^open\.spotify\.com$/,
    embed({ pathname }) {
      const [, kind, id] =
        /^(?:\/intl-[\w-]+|\/embed)?\/(track|album|playlist|artist|episode|show)\/(\w+)\/?$/.exec(pathname) ?? [];
      return id
        ? { path: `/embed/${kind}/${id}`, height: kind === 'track' || kind === 'episode' ? 152 : 352 }
        : undefined;
    },
  },
  SoundCloud: {
    origin: 'https://w.soundcloud.com',
    host: /^((www|m)\.)?soundcloud\.com$/,
    embed({ pathname }) {
      if (!/^(\/[\w-]+){1,4}\/?$/.test(pathname)) return undefined;
      const isTrack = /^\/[^/]+\/(?!sets\b)[^/]+/.test(pathname);
      return {
        path: `/player/?url=${encodeURIComponent(`https://soundcloud.com${pathname}`)}&auto_play=true`,
        height: isTrack ? 166 : 352,
      };
    },
  },
  Vimeo: {
    origin: 'https://player.vimeo.com',
    host: /^((www|player)\.)?vimeo\.com$/,
    embed({ pathname, searchParams }) {
      const [, id, key = searchParams.get('h')] =
        /^(?:\/video|\/channels\/[\w-]+)?\/(\d+)(?:\/(\w+))?\/?$/.exec(pathname) ?? [];
      return id ? { path: `/video/${id}?autoplay=1&dnt=1${key ? `&h=${encodeURIComponent(key)}` : ''}` } : undefined;
    },
  },
  'Apple Music': {
    origin: 'https://embed.music.apple.com',
    host: /^((geo|embed)\.)?music\.apple\.com$/,
    embed({ pathname, searchParams }) {
      const kind = /^(?:\/[a-z]{2})?\/(album|playlist|song|artist|music-video)(\/[\w%.-]+){1,2}$/.exec(pathname)?.[1];
      const song = /^\d+$/.exec(searchParams.get('i') ?? '')?.[0];
      return kind
        ? { path: pathname + (song ? `?i=${song}` : ''), height: song || kind === 'song' ? 175 : 450 }
        : undefined;
    },
  },
};

export const PLAYER_NAMES = inWords(Object.keys(PROVIDERS));

/** For `frame-src`. */
export const PLAYER_ORIGINS = Object.values(PROVIDERS)
  .map(({ origin }) => origin)
  .join(' ');

export function playerFor(address: string): Player | undefined {
  const url = tryUrl(address);
  const [provider, site] = Object.entries(PROVIDERS).find(([, { host }]) => host.test(url?.hostname ?? '')) ?? [];
  const frame = url && site?.embed(url);
  return provider && site && frame ? { provider, src: site.origin + frame.path, height: frame.height } : undefined;
}
