import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Settings } from '@backend/platform/settings';
import { EventLog } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { DAY_MS } from '@domain/traffic/period';
import { allPageIds } from '@projections/pages/pages-queries';
import { Erasure } from './erasure';

/** Erases traffic that is older than the operator keeps it. */
@Injectable()
export class Retention {
  constructor(
    db: Db,
    private readonly log: EventLog,
    private readonly erasure: Erasure,
    { retentionDays }: Settings,
    jobs: Jobs,
  ) {
    const due = async () => (retentionDays ? allPageIds(db) : []);
    jobs.forDuePages('expire-traffic', DAY_MS, due, (pageId) =>
      this.expire(pageId, Math.max(0, Date.now() - (retentionDays ?? Infinity) * DAY_MS)),
    );
  }

  /** A lane is only cut from its start, so old traffic that was imported late waits for what came before it. */
  private async expire(pageId: string, keptFrom: number): Promise<void> {
    await this.erasure.eraseTrafficOutsideLog(pageId, keptFrom);
    const lastExpired = new Map<number, number>();
    for (const lane of await this.log.lanes()) {
      for await (const { time, version } of lane.read(trafficStream(pageId))) {
        if (Date.parse(time) >= keptFrom) break;
        lastExpired.set(lane.number, version);
      }
    }
    await this.erasure.beginTraffic(pageId, lastExpired);
  }
}
