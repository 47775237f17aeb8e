import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Refusal } from '@domain/refusal';
import { pause } from '@projections/support/pause';
import { DailySorting } from '../analytics/auto-sort/daily-sorting';
import { ReportMails } from '../integrations/report-mail/report-mails';
import { Retention } from '../operator/erasure/retention';
import { TrafficErasure } from '../operator/erasure/traffic-erasure';
import { ScheduledSwitches } from '../pages/drafts/scheduled-switches';
import { Uploads } from '../pages/pictures/uploads';
import { isUnavailable } from '../platform/http/errors';
import { Logger } from '../platform/logger';
import { Domains } from '../visitors/domains/domains';

const HOUR_MS = 60 * 60_000;

interface Chore {
  duePages(): Promise<string[]>;
  tend(pageId: string): Promise<void>;
}

/** The recurring chores. Every process does them, and two at once do no harm. */
@Injectable()
export class Housekeeping implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stop = new AbortController();
  private running?: Promise<unknown>;

  constructor(
    private readonly uploads: Uploads,
    private readonly sorting: DailySorting,
    private readonly switches: ScheduledSwitches,
    private readonly trafficErasure: TrafficErasure,
    private readonly retention: Retention,
    private readonly domains: Domains,
    private readonly reportMails: ReportMails,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.running = Promise.all([
      this.repeat('Expiring unused uploads', this.uploads, HOUR_MS),
      this.repeat('Daily auto-sort', this.sorting, HOUR_MS),
      this.repeat('A scheduled switch', this.switches, 1000),
      this.repeat('Checking a domain', this.domains, 60_000),
      this.repeat('A report mail', this.reportMails, 60_000),
      this.repeat('Erasing traffic', this.trafficErasure, 60_000),
      this.repeat('Expiring old traffic', this.retention, 24 * HOUR_MS),
    ]);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await this.running;
  }

  private async repeat(name: string, chore: Chore, everyMs: number): Promise<void> {
    const report = (error: unknown) => {
      if (!(error instanceof Refusal || isUnavailable(error))) this.logger.warn(`${name} failed`, error);
    };
    for (const { signal } = this.stop; !signal.aborted; await pause(everyMs, signal)) {
      for (const pageId of (await chore.duePages().catch(report)) ?? []) {
        if (!signal.aborted) await chore.tend(pageId).catch(report);
      }
    }
  }
}
