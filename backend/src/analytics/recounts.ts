import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import type { RecountLine, RecountTotals, RecountVerdict } from '@domain/api/analytics';
import { EventLog } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { msg } from '@domain/messages/report.generated';
import { addDays } from '@domain/traffic/period';
import { withoutErased } from '@projections/erasures';
import { withScratchGeneration } from '@projections/maintenance/scratch';
import { ownGeneration } from '@projections/runner/checkpoint';
import { localTime, spanOfPeriod } from '@projections/traffic/calendar';
import { countsIn } from '@projections/traffic/series';
import type { PeriodsAnswer } from '@projections/traffic/tallies/periods';
import { trafficProjector } from '@projections/traffic/traffic-projector';
import { TrafficBeingBuilt } from '@projections/traffic/traffic-source';
import { RateLimit } from '../platform/http/rate-limit';
import { PageLimiter } from '../platform/page-limiter';
import { Settings } from '../platform/settings';
import { busyWithReports, TrafficScans } from '../platform/traffic/traffic-scans';
import { streamUpTo, trafficCount } from './events/traffic-events';

/** Counts a page's traffic again from the log, in scratch collections, and compares that with what its reports are made from. */
@Injectable()
export class Recounts {
  private readonly limiter = new PageLimiter({ total: 2, perPage: 1, refusal: busyWithReports });
  private readonly limit: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly scans: TrafficScans,
    settings: Settings,
  ) {
    this.limit = new RateLimit(settings, { what: msg.limitRecounts(), count: 20, perMinutes: 60 });
  }

  async run(pageId: string, send: (line: RecountLine) => void, signal: AbortSignal): Promise<void> {
    // The generation before an upgrade was classified by other rules.
    if (!(await ownGeneration(this.db, trafficProjector))) throw new TrafficBeingBuilt(undefined);
    await this.limit.take(pageId);
    send({ verdict: await this.limiter.run(pageId, () => this.compare(pageId, send, signal)) });
  }

  private async compare(
    pageId: string,
    send: (line: RecountLine) => void,
    signal: AbortSignal,
  ): Promise<RecountVerdict> {
    const { db, log } = this;
    const { hits, from } = await this.scans.of(pageId);
    const now = Date.now();
    const dayOf = (time: number) => localTime(time, 'UTC').day;
    const span = spanOfPeriod({ from: dayOf(Math.min(from, now)), to: addDays(dayOf(now), 1) }, 'UTC');
    const question = { kind: 'periods' as const, spans: [span], breakdowns: 1 };
    const total = await trafficCount({ db, log }, pageId);
    send({ done: 0, total });
    const shown = await this.scans.ask({ pageId, question, withPositions: true }, hits);
    // The recount goes only as far as the projector had come.
    const positions = shown.positions ?? new Map<number, string>();

    return withScratchGeneration(db, trafficProjector, async (generation) => {
      let events = 0;
      for (const lane of await log.lanes()) {
        for await (const batch of streamUpTo(lane, trafficStream(pageId), positions)) {
          signal.throwIfAborted();
          const kept = await withoutErased(db, batch);
          if (kept.length > 0) await trafficProjector.project(kept, { generation, log });
          events += kept.length;
          send({ done: events, total: Math.max(events, total) });
        }
      }
      const recounted = await this.scans.ask({ pageId, question, scratchId: generation.id }, events);
      const agrees =
        shown.hits === recounted.hits && isDeepStrictEqual(comparable(shown.answer), comparable(recounted.answer));
      return { agrees, events, shown: totalsOf(shown.answer), recounted: totalsOf(recounted.answer) };
    });
  }
}

/** Links come in the order first seen, which depends on how a history was built. */
const comparable = ({ periods, breakdowns }: PeriodsAnswer) => ({
  periods,
  breakdowns: breakdowns.map((each) => ({ ...each, links: each.links.map((link) => JSON.stringify(link)).sort() })),
});

function totalsOf({ periods: [sums] }: PeriodsAnswer): RecountTotals {
  return sums
    ? { ...countsIn(sums), visitors: sums.visitors, visits: sums.visits }
    : { views: 0, clicks: 0, visitors: 0, visits: 0 };
}
