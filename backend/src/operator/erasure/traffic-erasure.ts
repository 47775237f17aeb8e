import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { latestOf } from '@backend/analytics/events/export-events';
import { eraseLeftOut } from '@backend/analytics/left-out';
import { isUnavailable } from '@backend/platform/http/errors';
import { Logger } from '@backend/platform/logger';
import { EventLog } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { cutoffsIn } from '@projections/erasures';
import { dropTraffic } from '@projections/traffic/drop-traffic';

/** Removes a page's traffic up to some point, from the log and the statistics. Once the cut-off is stored, any process can finish. */
@Injectable()
export class TrafficErasure {
  private readonly purging = new Set<string>();

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly logger: Logger,
  ) {}

  async eraseAll(pageId: string): Promise<void> {
    await eraseLeftOut(this.db, pageId, Date.now());
    const [latest] = await latestOf(this.log, trafficStream(pageId), 1);
    if (latest) await this.eraseUpTo(pageId, latest.version);
    else await this.tend(pageId);
  }

  async eraseUpTo(pageId: string, version: number): Promise<void> {
    await cutoffsIn(this.db).updateOne(
      { _id: pageId },
      { $max: { version }, $set: { isPending: true } },
      { upsert: true },
    );
    await this.tend(pageId);
  }

  async duePages(): Promise<string[]> {
    const pending = await cutoffsIn(this.db).distinct('_id', { isPending: true });
    return pending.filter((pageId) => !this.purging.has(pageId));
  }

  async tend(pageId: string): Promise<void> {
    const { db, log } = this;
    const { version } = (await cutoffsIn(db).findOne({ _id: pageId, isPending: true })) ?? {};
    if (!version) return;
    await log.truncate(trafficStream(pageId), version);
    if (!(await dropTraffic({ db, log }, pageId, version))) return;

    // A purge can take hours. If it fails, the cut-off stays pending and is taken up again.
    this.purging.add(pageId);
    void log
      .purge()
      .then(() => cutoffsIn(db).updateOne({ _id: pageId, version }, { $unset: { isPending: true } }))
      .catch((error: unknown) => isUnavailable(error) || this.logger.warn('Erased traffic is still on disk', error))
      .finally(() => this.purging.delete(pageId));
  }
}
