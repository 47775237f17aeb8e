import type { Db } from 'mongodb';
import type { Block } from '@domain/blocks/block';
import type { FeedContent } from '@domain/blocks/kinds/feed';
import { blockIdOf } from '@domain/blocks/parts';
import { hostsOf } from '@domain/hosts/host';
import { word } from '@domain/messages/message';
import type { Page } from '@domain/page/state';
import type { LinkLabel } from '@projections/pages/link-labels';
import { bannedHostsIn, bansAmong } from '../banned-hosts';
import { type ShownItem, shownItemsIn, subscriptionIdOf, subscriptionsIn } from './stores';

/** By the address in a block. */
export type FeedContents = Map<string, FeedContent>;

export const feedUrlsIn = (blocks: Block[]) => [
  ...new Set(blocks.flatMap((block) => (block.kind === 'feed' ? block.url : []))),
];

const newestFirst = (a: ShownItem, b: ShownItem) =>
  (b.publishedAt ?? '').localeCompare(a.publishedAt ?? '') || a.rank - b.rank;

/** What the feeds among these blocks hold now, or held at the moment `at`, without what leads to a banned host. */
export async function feedContents(
  db: Db,
  pageId: string,
  blocks: Block[],
  { at, language = 'en' }: { at?: number; language?: string } = {},
): Promise<FeedContents> {
  const $in = feedUrlsIn(blocks).map((url) => subscriptionIdOf(pageId, url));
  if ($in.length === 0) return new Map();
  const then = at && { shownFrom: { $lte: new Date(at) }, shownUntil: { $not: { $lte: new Date(at) } } };
  const [subscriptions, items] = await Promise.all([
    subscriptionsIn(db).find({ _id: { $in } }).toArray(),
    shownItemsIn(db)
      .find({ subscriptionId: { $in }, ...(then || { shownUntil: null }) })
      .toArray(),
  ]);
  const urls = [...items.map(({ url }) => url), ...subscriptions.map(({ siteUrl }) => siteUrl)];
  const banned = bannedHostsIn(await bansAmong(db, new Set(urls.flatMap(hostsOf))));
  const isAllowed = (url: string) => !hostsOf(url).some((host) => banned.includes(host));
  return new Map(
    subscriptions.map(({ _id, url, title, siteUrl, problem }) => [
      url,
      {
        title,
        siteUrl: isAllowed(siteUrl) ? siteUrl : '',
        items: items
          .filter((item) => item.subscriptionId === _id && isAllowed(item.url))
          .sort(newestFirst)
          .map(({ id, title, url, publishedAt, pictureId }) => ({ id, title, url, publishedAt, pictureId })),
        problem: problem && !at ? word(problem, language) : null,
      },
    ]),
  );
}

/** For showing only. What a feed holds is in no event, so polling leaves History and Undo alone. */
export function withLatest<Each extends Block>(blocks: Each[], contents: FeedContents): Each[] {
  return blocks.map((block) => {
    const latest = block.kind === 'feed' && contents.get(block.url);
    if (!latest) return block;
    return { ...block, latest: { ...latest, items: latest.items.slice(0, block.count) } };
  });
}

export const withFeeds = (page: Page, contents: FeedContents): Page =>
  contents.size > 0 ? { ...page, blocks: { ...page.blocks, items: withLatest(page.blocks.items, contents) } } : page;

/** The titles of those among these targets that are, or were, a feed's items. */
export async function feedLabels(db: Db, pageId: string, linkIds: string[]): Promise<LinkLabel[]> {
  const itemIdOf = (linkId: string) => linkId.slice(blockIdOf(linkId).length + 1);
  const $in = linkIds.map(itemIdOf).filter((id) => /^[\da-f]{20}$/.test(id));
  const found = $in.length > 0 ? await shownItemsIn(db).find({ pageId, id: { $in } }).toArray() : [];
  const byId = new Map(found.map((item) => [item.id, item]));
  return linkIds.flatMap((linkId) => {
    const item = byId.get(itemIdOf(linkId));
    if (!item) return [];
    const { _id, title, url, shownFrom } = item;
    return { _id, pageId, linkId, version: 0, time: shownFrom.toISOString(), title, url, hosts: hostsOf(url) };
  });
}
