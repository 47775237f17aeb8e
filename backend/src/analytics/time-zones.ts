import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { Db } from 'mongodb';
import { EventLog } from '../../../domain/log/event-log';
import { pagesProjector } from '../../../projections/pages/pages-projector';
import { isBeingReplayed, replayPageTraffic, ReplaySuperseded } from '../../../projections/traffic/replay-page-traffic';
import { groupedTimeZone } from '../../../projections/traffic/traffic-queries';
import { PageReader } from '../pages/page-reader';
import { isUnavailable } from '../platform/http/errors';
import { Logger } from '../platform/logger';
import { ReadModels } from '../platform/read-models';

/** Regroups a page's history when its time zone changes. Each report asks too, which makes up for a crash. */
@Injectable()
export class TimeZones implements BeforeApplicationShutdown {
  private readonly running = new Map<string, Promise<void>>();
  private readonly stop = new AbortController();

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly reader: PageReader,
    private readonly logger: Logger,
    readModels: ReadModels,
  ) {
    readModels.onChange(pagesProjector, (changes) => {
      if (changes !== 'everything') for (const { pageId } of changes) void this.align(pageId);
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await Promise.all(this.running.values());
  }

  /** Resolves once this process has done what it can. It never fails: the old grouping goes on serving. */
  align(pageId: string): Promise<void> {
    const running = this.running.get(pageId) ?? this.regroup(pageId).finally(() => this.running.delete(pageId));
    this.running.set(pageId, running);
    return running;
  }

  private async regroup(pageId: string): Promise<void> {
    const { db, log } = this;
    const { signal } = this.stop;
    try {
      // The zone may change again meanwhile.
      while (!signal.aborted && (await this.isOutOfStep(pageId)) && !(await isBeingReplayed(db, pageId))) {
        const before = await groupedTimeZone(db, pageId);
        await replayPageTraffic({ db, log }, pageId, { signal });
        if (before === (await groupedTimeZone(db, pageId))) return;
      }
    } catch (error) {
      const isExpected = signal.aborted || error instanceof ReplaySuperseded || isUnavailable(error);
      if (!isExpected) this.logger.warn("A page's history could not be regrouped", error);
    }
  }

  private async isOutOfStep(pageId: string): Promise<boolean> {
    const grouped = await groupedTimeZone(this.db, pageId);
    return grouped !== undefined && grouped !== (await this.reader.current(pageId)).timeZone;
  }
}
