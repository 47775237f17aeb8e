import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import type { SiteTotals } from '../../../../domain/api/site';
import { publishedTotals, samplePageIds } from '../../../../projections/pages/pages-queries';
import { totalClicks } from '../../../../projections/traffic/traffic-queries';

/** Counting reads every page and anyone can ask, so it may take at most this share of the time. */
const BUSY_SHARE = 1 / 50;

export class GetSiteTotals extends Query<SiteTotals> {}

@QueryHandler(GetSiteTotals)
export class GetSiteTotalsHandler implements IQueryHandler<GetSiteTotals> {
  private readonly cache = new LRUCache<'totals', SiteTotals>({
    max: 1,
    ttl: 1000,
    fetchMethod: async (_key, _stale, { options }) => {
      const start = performance.now();
      const totals = {
        ...(await publishedTotals(this.db, Date.now())),
        clicks: await totalClicks(this.db, await samplePageIds(this.db)),
      };
      options.ttl = Math.ceil((performance.now() - start) / BUSY_SHARE);
      return totals;
    },
  });

  constructor(private readonly db: Db) {}

  execute(): Promise<SiteTotals> {
    return this.cache.forceFetch('totals');
  }
}
