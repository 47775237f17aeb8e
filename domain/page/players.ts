import { tryUrl } from './url';

interface Player {
  provider: string;
  /** The frame's address. */
  src: string;
  /** In pixels. Without it, the frame has a video's shape. */
  height?: number;
  /** It is a booking page. */
  isBooking?: boolean;
}

interface Provider {
  origin: string;
  host: RegExp;
  isBooking?: boolean;
  /** Gives the frame's path and query. Only what a pattern has matched, or what is escaped, gets into it. */
  embed(url: URL): { path: string; height?: number } | undefined;
}

/** Those of the named parameters whose values match, each as `&name=value`. */
const kept = (params: URLSearchParams, names: string, value: RegExp) =>
  names
    .split(' ')
    .map((name) => (value.test(params.get(name) ?? '') ? `&${name}=${params.get(name)}` : ''))
    .join('');

const timeIn = (hash: string) => new URLSearchParams(hash.slice(1)).get('t');

/** From 90, 90.5s or 1m30s. */
function secondsIn(time: string | null): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(time ?? '') ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** SoundCloud and Vimeo take the time to start at after a `#`, in their players as on their sites. */
function startAt({ hash }: URL): string {
  const time = timeIn(hash) ?? '';
  return /^[\d:.hms]+$/.test(time) ? `#t=${time}` : '';
}

/** A person's or a team's page, or one of their kinds of meeting. */
const bookingAt = (path: string, query: string) =>
  /^(\/[\w.+-]+){1,3}\/?$/.test(path) ? { path: path + query, height: 680 } : undefined;

const PROVIDERS: Record<string, Provider> = {
  YouTube: {
    origin: 'https://www.youtube-nocookie.com',
    host: /^((www|m|music)\.)?youtube(-nocookie)?\.com$|^youtu\.be$/,
    embed({ hostname, pathname, searchParams, hash }) {
      const inPath = hostname === 'youtu.be' ? /^\/([^/]+)/ : /^\/(?:shorts|live|embed|v)\/([^/]+)/;
      const video = inPath.exec(pathname)?.[1] ?? searchParams.get('v') ?? '';
      // Watch Later and Liked Videos are the creator's own, and a player that names them plays nothing.
      const list = kept(searchParams, 'list', /^(?!WL$|LL$|LM$)[\w-]+$/);
      const rest = kept(searchParams, 'index end channel clip clipt', /^[\w-]+$/);
      const start = secondsIn(searchParams.get('t') ?? searchParams.get('start') ?? timeIn(hash));
      const query = `autoplay=1${start ? `&start=${start}` : ''}${rest}`;
      if (/^(?!videoseries)[\w-]{11}$/.test(video)) return { path: `/embed/${video}?${query}${list}` };
      return list ? { path: `/embed/videoseries?${list.slice(1)}&${query}` } : undefined;
    },
  },
  Spotify: {
    origin: 'https://open.spotify.com',
    host: /^(open|play)\.spotify\.com$/,
    embed({ pathname, searchParams }) {
      const [, kind, id] =
        /^(?:\/intl-[\w-]+)?(?:\/embed(?:-podcast)?)?(?:\/user\/[^/]+)?\/(track|album|playlist|artist|episode|show)\/(\w+)(?:\/video)?\/?$/.exec(
          pathname,
        ) ?? [];
      const start = secondsIn(searchParams.get('t'));
      return id
        ? {
            path: `/embed/${kind}/${id}${start ? `?t=${start}` : ''}`,
            height: kind === 'track' || kind === 'episode' ? 152 : 352,
          }
        : undefined;
    },
  },
  SoundCloud: {
    origin: 'https://w.soundcloud.com',
    host: /^((www|m|w)\.)?soundcloud\.com$/,
    embed(url) {
      // The address of its own player has the track's inside it.
      const track = url.hostname === 'w.soundcloud.com' ? tryUrl(url.searchParams.get('url') ?? '') : url;
      if (!track || !/^((www|m|api)\.)?soundcloud\.com$/.test(track.hostname)) return undefined;
      const { hostname, pathname } = track;
      // Its newer ids are like soundcloud%3Atracks%3A123.
      if (!/^(\/([\w:-]|%3A)+){1,4}\/?$/i.test(pathname)) return undefined;
      const secret = [track, url]
        .map(({ searchParams }) => kept(searchParams, 'secret_token', /^[\w-]+$/))
        .find(Boolean);
      const address = `https://${hostname.replace(/^(www|m)\./, '')}${pathname}${secret?.replace('&', '?') ?? ''}`;
      const isTrack = /^\/[^/]+\/(?!sets\b)[^/]+/.test(pathname) && !/^\/(playlists|users)\//.test(pathname);
      return {
        path: `/player/?url=${encodeURIComponent(address)}&auto_play=true${kept(url.searchParams, 'start_track', /^\d+$/)}${startAt(url)}`,
        height: isTrack ? 166 : 352,
      };
    },
  },
  Vimeo: {
    origin: 'https://player.vimeo.com',
    host: /^((www|player)\.)?vimeo\.com$/,
    embed(url) {
      const { pathname, searchParams } = url;
      const [, id, key = searchParams.get('h')] =
        /^(?:\/video|\/channels\/[\w-]+|\/(?:groups|showcase|album)\/[\w-]+\/videos?)?\/(\d+)(?:\/(\w+))?\/?$/.exec(
          pathname,
        ) ?? [];
      return id
        ? { path: `/video/${id}?autoplay=1&dnt=1${key ? `&h=${encodeURIComponent(key)}` : ''}${startAt(url)}` }
        : undefined;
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
  'Cal.com': {
    origin: 'https://cal.com',
    host: /^((www|app)\.)?cal\.com$/,
    isBooking: true,
    embed: ({ pathname }) => bookingAt(pathname, ''),
  },
  Calendly: {
    origin: 'https://calendly.com',
    host: /^(www\.)?calendly\.com$/,
    isBooking: true,
    embed: ({ pathname }) => bookingAt(pathname, '?embed_type=Inline'),
  },
};

export const PLAYER_NAMES = Object.keys(PROVIDERS);

/** For `frame-src`. */
export const PLAYER_ORIGINS = Object.values(PROVIDERS)
  .map(({ origin }) => origin)
  .join(' ');

/** Spotify's apps also give addresses like `spotify:track:ID`. Any other is left as it is. */
export const spotifyOnTheWeb = (address: string) =>
  address.replace(
    /^spotify:(?:\/\/)?(.+)/i,
    (_uri, path: string) => `https://open.spotify.com/${path.replaceAll(':', '/')}`,
  );

export function playerFor(address: string): Player | undefined {
  const url = tryUrl(spotifyOnTheWeb(address));
  const [provider, site] = Object.entries(PROVIDERS).find(([, { host }]) => host.test(url?.hostname ?? '')) ?? [];
  const frame = url && site?.embed(url);
  return provider && site && frame
    ? { provider, src: site.origin + frame.path, height: frame.height, isBooking: site.isBooking }
    : undefined;
}
