import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { eraseLeftOut } from '@backend/analytics/left-out';
import { Settings } from '@backend/platform/settings';
import { EventLog } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { allPageIds } from '@projections/pages/pages-queries';
import { TrafficErasure } from './traffic-erasure';

const DAY_MS = 24 * 60 * 60_000;

/** Erases traffic that is older than the operator keeps it. */
@Injectable()
export class Retention {
  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly erasure: TrafficErasure,
    private readonly settings: Settings,
  ) {}

  async duePages(): Promise<string[]> {
    return this.settings.retentionDays ? allPageIds(this.db) : [];
  }

  /** A log is only cut from its start, so old traffic that was imported late waits for what came before it. */
  async tend(pageId: string): Promise<void> {
    const keptFrom = Math.max(0, Date.now() - (this.settings.retentionDays ?? Infinity) * DAY_MS);
    await eraseLeftOut(this.db, pageId, keptFrom);
    let lastExpired = 0;
    for await (const { time, version } of this.log.read(trafficStream(pageId))) {
      if (Date.parse(time) >= keptFrom) break;
      lastExpired = version;
    }
    if (lastExpired > 0) await this.erasure.eraseUpTo(pageId, lastExpired);
  }
}
