/** Where a service keeps the feed for an ordinary address, if its pages do not say so reliably. */
export function knownFeedFor(address: string): string | undefined {
  const { hostname, pathname, searchParams } = new URL(address);
  const [host, path] = [hostname.replace(/^(www|m)\./, ''), pathname.replace(/\/$/, '')];
  const [, first = '', second] = path.split('/');
  if (host === 'bsky.app' && first === 'profile' && second) return `https://bsky.app/profile/${second}/rss`;
  if (host === 'medium.com' && first && first !== 'feed') return `https://medium.com/feed/${first}`;
  if (host !== 'youtube.com') return undefined;
  const [feeds, list] = ['https://www.youtube.com/feeds/videos.xml', searchParams.get('list')];
  if (first === 'channel' && second) return `${feeds}?channel_id=${second}`;
  return first === 'playlist' && list ? `${feeds}?playlist_id=${encodeURIComponent(list)}` : undefined;
}

/** Apple's pages name no feed, but its catalogue does. */
export function appleLookUpFor(address: string): string | undefined {
  const id = /^https?:\/\/podcasts\.apple\.com\/.*\/id(\d+)/.exec(address)?.[1];
  return id && `https://itunes.apple.com/lookup?id=${id}`;
}

/** For a page that names no feed. The first is where Mastodon keeps an account's. */
export function guessesFor(address: string): string[] {
  const { origin, pathname } = new URL(address);
  const page = origin + pathname.replace(/\/$/, '');
  return /^\/@[^/]+\/?$/.test(pathname)
    ? [`${page}.rss`]
    : ['feed', 'feed.xml', 'rss.xml', 'index.xml'].map((name) => `${page}/${name}`);
}
