import type { ClientSession, Db } from 'mongodb';
import type { TopLink } from '../../domain/api/analytics';
import type { Page } from '../../domain/page/page';
import { servingGeneration } from '../runner/checkpoint';
import type { Generation } from '../runner/generation';
import { labelsOf, pagesIn, pagesProjector, removedLinksIn } from './pages-projector';

export async function samplePageIds(db: Db): Promise<string[]> {
  return pagesIn(await servingGeneration(db, pagesProjector)).distinct('_id', { 'page.isSample': true });
}

export async function publishedTotals(db: Db): Promise<{ pages: number; links: number }> {
  const input = { $concatArrays: ['$page.links.items.isActive', '$page.socialLinks.items.isActive'] };
  const totals = await pagesIn(await servingGeneration(db, pagesProjector))
    .aggregate<{ pages: number; links: number }>([
      { $match: { 'page.isPublished': true, 'page.isBlocked': false, 'page.isSample': false } },
      { $group: { _id: null, pages: { $sum: 1 }, links: { $sum: { $size: { $filter: { input, cond: '$$this' } } } } } },
    ])
    .next();
  return { pages: totals?.pages ?? 0, links: totals?.links ?? 0 };
}

/** Gives the function that names a link of this page, present or past. */
export function linkLabels(pages: Generation, pageId: string, page: Page, session?: ClientSession) {
  const present = labelsOf(page);
  return async (linkId: string): Promise<Pick<TopLink, 'title' | 'url' | 'isDeleted'>> => {
    const label =
      present.get(linkId) ?? (await removedLinksIn(pages).findOne({ _id: `${pageId}/${linkId}` }, { session }));
    // An imported click may be older than its link.
    if (!label) return { title: linkId, url: '', isDeleted: false };
    return { title: label.title, url: label.url, isDeleted: !present.has(linkId) };
  };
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
