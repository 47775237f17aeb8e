import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { EventLog } from '@domain/log/event-log';
import { usableGeneration } from '@projections/runner/checkpoint';
import { projectionStatus } from '@projections/runner/status';
import { SETTLE_AFTER_MS } from '@projections/traffic/settled/margins';
import { pagesToSettle } from '@projections/traffic/settled/settle';
import { trafficProjector } from '@projections/traffic/traffic-projector';
import { Jobs } from '../platform/jobs/jobs';
import { TrafficScans } from '../platform/traffic/traffic-scans';

const EVERY_MS = 60_000;

/** Settles large pages as they grow, so that a question finds few hits left to fold. */
@Injectable()
export class Settling {
  constructor(db: Db, log: EventLog, scans: TrafficScans, jobs: Jobs) {
    let before = 0;
    async function due(): Promise<string[]> {
      const generation = await usableGeneration(db, trafficProjector);
      if (!generation) return [];
      // A lane that is behind still holds hits from that long ago.
      const { lagMs } = await projectionStatus({ db, log, projector: trafficProjector });
      before = Date.now() - lagMs - SETTLE_AFTER_MS;
      return pagesToSettle(generation, before);
    }
    jobs.forDuePages('settle-traffic', EVERY_MS, due, (pageId) => scans.settle(pageId, before));
  }
}
