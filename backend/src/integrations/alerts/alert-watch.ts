import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { alertStatesIn } from '@backend/analytics/alert-states';
import { Jobs } from '@backend/platform/jobs/jobs';
import { ReadModels } from '@backend/platform/read-models';
import { storeIn } from '@backend/platform/stores';
import { trafficProjector } from '@projections/traffic/traffic-projector';
import { Alerts } from './alerts';

const EVERY_MS = 60_000;
/** A page is looked at once it has this many new hits, or has had any for `LOOK_WITHIN_MS`. */
const WORTH_A_LOOK = 10;
const LOOK_WITHIN_MS = 5 * 60_000;
/** After a longer pause or backlog, visits may have been missed. */
const GAP_MS = 10 * 60_000;

/** Chooses the pages to look at: those with new traffic, and those that are due to be silent. The others cost nothing. */
@Injectable()
export class AlertWatch {
  /** Every process hears of all traffic, so whichever runs the job knows. */
  private readonly unseen = new Map<string, { hits: number; since: number }>();
  private watchedSince = 0;

  constructor(
    private readonly db: Db,
    private readonly readModels: ReadModels,
    alerts: Alerts,
    jobs: Jobs,
  ) {
    readModels.onChange(trafficProjector, (changes) => {
      for (const { pageId, hits = 0 } of changes === 'everything' ? [] : changes) {
        const known = this.unseen.get(pageId) ?? { hits: 0, since: Date.now() };
        if (hits > 0) this.unseen.set(pageId, { ...known, hits: known.hits + hits });
      }
    });
    jobs.forDuePages(
      'watch-pages',
      EVERY_MS,
      () => this.due(),
      (pageId) => alerts.look(pageId, this.watchedSince),
    );
  }

  private async due(): Promise<string[]> {
    const statuses = await this.readModels.statuses();
    if (statuses.some(({ state, lagMs }) => state === 'building' || lagMs > EVERY_MS)) return [];
    const now = Date.now();
    await this.noteRun(now);
    const busy = [...this.unseen].flatMap(([pageId, { hits, since }]) =>
      hits >= WORTH_A_LOOK || now - since >= LOOK_WITHIN_MS ? pageId : [],
    );
    for (const pageId of busy) this.unseen.delete(pageId);
    const quiet = await alertStatesIn(this.db).distinct('_id', { lookAgainAt: { $lte: new Date(now) } });
    return [...new Set([...busy, ...quiet])];
  }

  private async noteRun(now: number): Promise<void> {
    const runs = storeIn<{ _id: string; ranAt: number; since: number }>(this.db, 'alertRuns');
    const last = await runs.findOne({ _id: 'last' });
    this.watchedSince = last && now - last.ranAt < GAP_MS ? last.since : now;
    await runs.replaceOne({ _id: 'last' }, { ranAt: now, since: this.watchedSince }, { upsert: true });
  }
}
