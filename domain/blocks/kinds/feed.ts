import { flag, text, within } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { parseWebAddress } from '@domain/page/social-link';
import { tryUrl } from '@domain/page/url';
import type { BlockBase, Kind } from '../kind';
import { partId } from '../parts';
import { optionalTitle } from '../rules';

export const MAX_FEED_ITEMS = 10;

export interface FeedItem {
  /** A hash of the id that its feed gives it. */
  id: string;
  title: string;
  url: string;
  publishedAt: string | null;
  /** It is served at `/pictures/feed/{id}.webp`. */
  pictureId: string | null;
}

export interface FeedContent {
  title: string;
  /** The site that the feed belongs to. */
  siteUrl: string;
  /** Newest first. */
  items: FeedItem[];
  /** Why it could not be read at the latest try. */
  problem: string | null;
}

export interface FeedBlock extends BlockBase<'feed'> {
  /** Of a site, a channel, an account or the feed itself. */
  url: string;
  /** Empty means that the feed's own is used. */
  title: string;
  count: number;
  showsPictures: boolean;
  /** Read-only, and in no event. It is missing until the feed has been looked for. */
  latest?: FeedContent;
}

const nameOf = ({ title, url }: FeedBlock) => title || (tryUrl(url)?.hostname.replace(/^www\./, '') ?? url);

export const FEED: Kind<FeedBlock> = {
  noun: msg.nounFeed,
  rank: 45,
  help:
    `Shows the latest count items, up to ${MAX_FEED_ITEMS}, of a blog, podcast, YouTube channel, Mastodon or Bluesky account. ` +
    'url is required, and may be its ordinary address.',
  defaults: { url: '', title: '', count: 3, showsPictures: true },
  rules: {
    url: (value, name) => parseWebAddress(text(value, name)),
    title: optionalTitle,
    count: within({ min: 1, max: MAX_FEED_ITEMS, step: 1 }),
    showsPictures: flag,
  },
  nameOf: (block) => block.title || block.latest?.title || nameOf(block),
  targetsOf: (block) => [
    { id: block.id, title: nameOf(block), url: block.url },
    ...(block.latest?.items ?? []).map(({ id, title, url }) => ({ id: partId(block, id), title, url })),
  ],
};
