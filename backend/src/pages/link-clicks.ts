import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { isCurrent, keepTotals } from '@projections/traffic/click-totals';
import { totalsIn } from '@projections/traffic/segments/collections';
import { extentsIn } from '@projections/traffic/segments/read-segments';
import { SMALL_PAGE_HITS } from '@projections/traffic/settled/settle';
import { trafficSource } from '@projections/traffic/traffic-source';
import { TrafficScans } from '../platform/traffic/traffic-scans';

const WAIT_AT_MOST_MS = 300;

type Clicks = Map<string, number>;

/** Each link's clicks of all time. They are counted again only when asked for after new traffic. */
@Injectable()
export class LinkClicks {
  constructor(
    private readonly db: Db,
    private readonly scans: TrafficScans,
  ) {}

  async exact(pageId: string, onLastKnown?: (clicks: Clicks, isLarge: boolean) => void): Promise<Clicks> {
    const { generation } = await trafficSource(this.db);
    const [[extent], totals] = await Promise.all([
      extentsIn(generation, pageId),
      totalsIn(generation).findOne({ _id: pageId }),
    ]);
    if (!extent) return new Map();
    if (isCurrent(totals, extent)) return new Map(totals?.clicks);

    onLastKnown?.(new Map(totals?.clicks), extent.hits > SMALL_PAGE_HITS);
    const { answer, hits } = await this.scans.ask({ pageId, question: { kind: 'totals' } }, extent.hits);
    await keepTotals(generation, { _id: pageId, hits, clicks: answer.clicks });
    return new Map(answer.clicks);
  }

  /** Starts counting. Its function gives the best that is known by then, as editing neither waits for traffic nor fails with it. */
  count(pageId: string): () => Clicks {
    let known: Clicks = new Map();
    const note = (clicks: Clicks) => void (known = clicks);
    this.exact(pageId, note).then(note, () => undefined);
    return () => known;
  }

  /** Exact, unless the page is so large that it has to wait for a thread, and that takes long. */
  soon(pageId: string): Promise<Clicks> {
    return new Promise((resolve) => {
      let known: Clicks = new Map();
      const note = (clicks: Clicks, isLarge: boolean) => {
        known = clicks;
        if (isLarge) setTimeout(() => resolve(known), WAIT_AT_MOST_MS).unref();
      };
      this.exact(pageId, note).then(resolve, () => resolve(known));
    });
  }
}
