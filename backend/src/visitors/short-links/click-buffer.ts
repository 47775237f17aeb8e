import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { PublishedPage } from '@backend/pages/published-pages';
import { TrafficWriter } from '@backend/platform/event-log/traffic-writer';
import { isUnavailable, Throttled } from '@backend/platform/http/errors';
import { Logger } from '@backend/platform/logger';
import type { Beacon } from '@domain/api/tracking';
import type { TrackedPage } from '../tracking/seen-pages';
import { Tracking } from '../tracking/track';
import type { Sender } from '../tracking/visitors';

/** Each takes about 2 KB. */
const MAX_WAITING = 20_000;
const RETRY_AFTER_MS = 2000;
const STOP_WAITS_MS = 3000;

type Click = Pick<Beacon, 'linkId' | 'referrer' | 'pageUrl'>;

/** Holds short links' clicks until the log has them, which is through an outage too. A crash loses what is in it. */
@Injectable()
export class ClickBuffer implements OnApplicationShutdown {
  private waiting = 0;
  private dropped = 0;
  private hasStopped = false;

  constructor(
    private readonly tracking: Tracking,
    private readonly traffic: TrafficWriter,
    private readonly logger: Logger,
  ) {}

  add(page: PublishedPage, { linkId, referrer, pageUrl }: Click, sender: Sender, now: number): void {
    if (this.waiting >= MAX_WAITING) {
      if (this.dropped++ % 10_000 === 0)
        this.logger.warn(`Short links are ahead of the database. Uncounted so far: ${this.dropped}`);
      return;
    }
    this.waiting++;
    // Field by field, as spreading takes several times as long. The version has the link as it was followed.
    const { id, editedIn: version, timeZone, analyticsEnabled, visitorId } = page;
    const seen = { id, version, timeZone, analyticsEnabled, visitorId };
    const beacon = { id: randomUUID(), pageId: id, type: 'click' as const, linkId, referrer, pageUrl };
    void this.store(seen, beacon, sender, now).finally(() => this.waiting--);
  }

  /** The port is closed by now, and the log still open. */
  async onApplicationShutdown(): Promise<void> {
    for (const end = Date.now() + STOP_WAITS_MS; this.waiting > 0 && Date.now() < end;) await setTimeout(10);
    this.hasStopped = true;
    if (this.waiting > 0) this.logger.warn(`${this.waiting} clicks on short links were not stored before the stop`);
  }

  private async store(page: TrackedPage, beacon: Beacon, sender: Sender, now: number): Promise<void> {
    try {
      const event = await this.throughOutage(() => this.tracking.eventFor(page, beacon, sender, now));
      // A repeat has the same id, and is counted once.
      if (event) await this.throughOutage(() => this.traffic.append(page.id, [event]));
    } catch (error) {
      if (!(error instanceof Throttled) && !this.hasStopped) this.logger.error('A click failed', error);
    }
  }

  private async throughOutage<Result>(work: () => Promise<Result>): Promise<Result> {
    for (; ; await setTimeout(RETRY_AFTER_MS, undefined, { ref: false })) {
      try {
        return await work();
      } catch (error) {
        if (!isUnavailable(error) || this.hasStopped) throw error;
      }
    }
  }
}
