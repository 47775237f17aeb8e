import type { Db } from 'mongodb';
import { liveLinks } from '@domain/blocks/visible';
import type { Link } from '@domain/page/link';
import type { LinkList } from '@domain/page/link-list';
import { liveSocialLinks } from '@domain/page/public-view';
import type { Page } from '@domain/page/state';
import { linkAsBlock } from '@domain/page/upcast';
import { escapePattern } from '@domain/text';
import { ownGeneration, servingGeneration } from '../runner/checkpoint';
import type { PageDocument } from './page-document';
import { pagesIn, pagesProjector } from './pages-projector';

export async function allPageIds(db: Db): Promise<string[]> {
  return pagesIn(await servingGeneration(db, pagesProjector))
    .find({}, { projection: { _id: 1 } })
    .map(({ _id }) => _id)
    .toArray();
}

export async function samplePageIds(db: Db): Promise<string[]> {
  return pagesIn(await servingGeneration(db, pagesProjector)).distinct('_id', { 'page.isSample': true });
}

/** Format 1's generation, from before blocks, goes on serving while its successor is built. */
const blocksOf = (page: Page & { links?: LinkList<Link> }) => page.links?.items.map(linkAsBlock) ?? page.blocks.items;

export async function publishedTotals(db: Db, now: number): Promise<{ pages: number; links: number }> {
  const ofBlocks = ['id', 'kind', 'type', 'groupId', 'isActive', 'scheduling'];
  const fields = [
    ...ofBlocks.flatMap((name) => [`blocks.items.${name}`, `links.items.${name}`]),
    'socialLinks.items.isActive',
  ];
  const projection = Object.fromEntries(fields.map((field) => [`page.${field}`, 1]));
  const pages = pagesIn(await servingGeneration(db, pagesProjector));
  const totals = { pages: 0, links: 0 };
  for await (const { page } of pages.find({ listedAs: { $gt: '' } }, { projection, batchSize: 200 })) {
    totals.pages++;
    totals.links += liveLinks(blocksOf(page), now).length + liveSocialLinks(page.socialLinks.items).length;
  }
  return totals;
}

/** Published pages with daily auto-sort whose links nobody has reordered since `before`. */
export async function pagesDueForSorting(db: Db, before: string): Promise<string[]> {
  return pagesIn(await servingGeneration(db, pagesProjector)).distinct('_id', {
    'page.autoSort': 'daily',
    'page.isPublished': true,
    'page.isBlocked': false,
    'page.reorderedAt': { $not: { $gt: before } },
  });
}

export async function pagesDueToSwitch(db: Db, now: string): Promise<string[]> {
  const generation = await ownGeneration(db, pagesProjector);
  return generation ? pagesIn(generation).distinct('_id', { dueAt: { $lte: now } }) : [];
}

export async function pagesWithFeeds(db: Db): Promise<string[]> {
  return pagesIn(await servingGeneration(db, pagesProjector)).distinct('_id', {
    $or: [
      { 'page.isPublished': true, 'page.blocks.items.kind': 'feed' },
      { dueAt: { $exists: true }, 'page.draft.edition.blocks.items.kind': 'feed' },
    ],
  });
}

export async function listedPages(db: Db, skip: number, limit: number): Promise<{ id: string; username: string }[]> {
  return pagesIn(await servingGeneration(db, pagesProjector))
    .find({ listedAs: { $gt: '' } }, { projection: { listedAs: 1 }, sort: { listedAs: 1 }, skip, limit })
    .map(({ _id, listedAs = '' }) => ({ id: _id, username: listedAs }))
    .toArray();
}

/** By name. `search` is any part of a name or a username. */
export async function pagesInDirectory(db: Db, search: string, skip: number, limit: number) {
  const pages = pagesIn(await servingGeneration(db, pagesProjector));
  const matching = { $regex: escapePattern(search), $options: 'i' };
  const filter = {
    'page.isInDirectory': true,
    listedAs: { $gt: '' },
    $or: [{ listedAs: matching }, { 'page.displayName': matching }],
  };
  const found = pages.find(filter, { projection: { _id: 1 }, skip, limit, collation: { locale: 'en' } });
  const ids = await found
    .sort({ 'page.displayName': 1, _id: 1 })
    .map(({ _id }) => _id)
    .toArray();
  return { ids, total: await pages.countDocuments(filter) };
}

export async function listedCount(db: Db): Promise<number> {
  return pagesIn(await servingGeneration(db, pagesProjector)).countDocuments({ listedAs: { $gt: '' } });
}

/** The page that has this name, or else the last one to have had it. Undefined too while there is no read model to ask. */
export async function lastPageNamed(db: Db, key: string): Promise<string | undefined> {
  const generation = await ownGeneration(db, pagesProjector);
  const named = { $or: [{ usernameKey: key }, { 'page.formerUsernames.key': key }] };
  const projection = { usernameKey: 1, 'page.formerUsernames': 1 };
  const pages = generation ? await pagesIn(generation).find(named, { projection }).toArray() : [];
  const until = ({ page }: PageDocument) => page.formerUsernames.find((former) => former.key === key)?.until ?? '';
  return (
    pages.find(({ usernameKey }) => usernameKey === key) ?? pages.sort((a, b) => until(b).localeCompare(until(a)))[0]
  )?._id;
}

export async function hasVersion(db: Db, pageId: string, version: number): Promise<boolean> {
  const pages = pagesIn(await servingGeneration(db, pagesProjector));
  return (await pages.findOne({ _id: pageId, 'page.version': { $gte: version } }, { projection: { _id: 1 } })) !== null;
}
