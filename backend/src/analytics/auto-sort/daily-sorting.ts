import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { PageReader } from '@backend/pages/page-reader';
import { Jobs } from '@backend/platform/jobs/jobs';
import { pagesDueForSorting } from '@projections/pages/pages-queries';
import { AutoSort } from './auto-sort';

/** An order stands this long, whether auto-sort or the creator chose it. */
const ORDER_STANDS_MS = 24 * 60 * 60_000;

const cutOff = () => new Date(Date.now() - ORDER_STANDS_MS).toISOString();

@Injectable()
export class DailySorting {
  constructor(
    db: Db,
    jobs: Jobs,
    private readonly reader: PageReader,
    private readonly autoSort: AutoSort,
  ) {
    jobs.forDuePages(
      'daily-auto-sort',
      60 * 60_000,
      () => pagesDueForSorting(db, cutOff()),
      (pageId) => this.sort(pageId),
    );
  }

  private async sort(pageId: string): Promise<void> {
    const page = await this.reader.current(pageId);
    // The list of pages may be minutes old by now.
    if (page.autoSort !== 'daily' || (page.reorderedAt ?? '') > cutOff()) return;
    // Moving links would disturb an A/B test, or end it.
    if (page.test) return;
    const proposal = await this.autoSort.propose(pageId, page);
    if (proposal.verdict === 'reorder') await this.autoSort.apply({ pageId }, page, proposal);
  }
}
