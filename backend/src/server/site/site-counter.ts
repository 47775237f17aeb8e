import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import { LinkClicks } from '@backend/pages/link-clicks';
import type { SiteTotals } from '@domain/api/site';
import { publishedTotals, samplePageIds } from '@projections/pages/pages-queries';
import { clicksByPage } from '@projections/traffic/click-totals';
import { trafficSource } from '@projections/traffic/traffic-source';

/** Counting reads every page and anyone can ask, so it may take at most this share of the time. */
const BUSY_SHARE = 1 / 50;
const RECOUNT_FOR_MS = 1000;

@Injectable()
export class SiteCounter {
  private readonly cache = new LRUCache<'totals', SiteTotals>({
    max: 1,
    ttl: 1000,
    fetchMethod: async (_key, _stale, { options }) => {
      const start = performance.now();
      const totals = {
        ...(await publishedTotals(this.db, Date.now())),
        clicks: await this.totalClicks(),
      };
      options.ttl = Math.ceil((performance.now() - start) / BUSY_SHARE);
      return totals;
    },
  });

  constructor(
    private readonly db: Db,
    private readonly clicks: LinkClicks,
  ) {}

  totals(): Promise<SiteTotals> {
    return this.cache.forceFetch('totals');
  }

  /** Pages with new traffic are counted again for a while. The rest keep their last count until the next time. */
  private async totalClicks(): Promise<number> {
    const [{ generation }, samples] = await Promise.all([trafficSource(this.db), samplePageIds(this.db)]);
    const deadline = performance.now() + RECOUNT_FOR_MS;
    let total = 0;
    for (const { pageId, clicks, isCurrent } of await clicksByPage(generation)) {
      if (samples.includes(pageId)) continue;
      const counts = isCurrent || performance.now() > deadline ? clicks : await this.clicks.soon(pageId);
      for (const count of counts.values()) total += count;
    }
    return total;
  }
}
