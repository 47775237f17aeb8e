import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { Db } from 'mongodb';
import { Refusal } from '../../../../domain/refusal';
import { pagesDueForSorting } from '../../../../projections/pages/pages-queries';
import { pause } from '../../../../projections/support/pause';
import { PageReader } from '../../pages/page-reader';
import { isUnavailable } from '../../platform/http/errors';
import { Logger } from '../../platform/logger';
import { AutoSort } from './auto-sort';

const LOOK_EVERY_MS = 60 * 60_000;
/** An order stands this long, whether auto-sort or the creator chose it. */
const ORDER_STANDS_MS = 24 * 60 * 60_000;

/** Every process runs this. Of two that sort one page at once, the second is refused. */
@Injectable()
export class DailySorting implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stop = new AbortController();
  private running?: Promise<void>;

  constructor(
    private readonly db: Db,
    private readonly states: PageReader,
    private readonly autoSort: AutoSort,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.running = this.run(this.stop.signal);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await this.running;
  }

  private async run(signal: AbortSignal): Promise<void> {
    const report = (error: unknown) => {
      if (!(error instanceof Refusal || isUnavailable(error))) this.logger.warn('Daily auto-sort failed', error);
    };
    for (; !signal.aborted; await pause(LOOK_EVERY_MS, signal)) {
      const before = new Date(Date.now() - ORDER_STANDS_MS).toISOString();
      for (const pageId of (await pagesDueForSorting(this.db, before).catch(report)) ?? []) {
        if (!signal.aborted) await this.sort(pageId, before).catch(report);
      }
    }
  }

  private async sort(pageId: string, before: string): Promise<void> {
    const page = await this.states.current(pageId);
    // The list of pages may be minutes old by now.
    if (page.autoSort !== 'daily' || (page.reorderedAt ?? '') > before) return;
    const proposal = await this.autoSort.propose(pageId, page);
    if (proposal.verdict === 'reorder') await this.autoSort.apply(pageId, page, proposal);
  }
}
