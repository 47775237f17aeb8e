import type { Db } from 'mongodb';
import { servingGeneration } from '../runner/checkpoint';
import { pagesIn, pagesProjector } from './pages-projector';

export async function samplePageIds(db: Db): Promise<string[]> {
  return pagesIn(await servingGeneration(db, pagesProjector)).distinct('_id', { 'page.isSample': true });
}

export async function publishedTotals(db: Db): Promise<{ pages: number; links: number }> {
  const input = { $concatArrays: ['$page.links.items.isActive', '$page.socialLinks.items.isActive'] };
  const totals = await pagesIn(await servingGeneration(db, pagesProjector))
    .aggregate<{ pages: number; links: number }>([
      { $match: { 'page.isPublished': true, 'page.isSample': false } },
      { $group: { _id: null, pages: { $sum: 1 }, links: { $sum: { $size: { $filter: { input, cond: '$$this' } } } } } },
    ])
    .next();
  return { pages: totals?.pages ?? 0, links: totals?.links ?? 0 };
}
