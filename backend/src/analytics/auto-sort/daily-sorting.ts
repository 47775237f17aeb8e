import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { PageReader } from '@backend/pages/page-reader';
import { pagesDueForSorting } from '@projections/pages/pages-queries';
import { AutoSort } from './auto-sort';

/** An order stands this long, whether auto-sort or the creator chose it. */
const ORDER_STANDS_MS = 24 * 60 * 60_000;

const cutOff = () => new Date(Date.now() - ORDER_STANDS_MS).toISOString();

/** Of two processes that sort one page at once, the second is refused. */
@Injectable()
export class DailySorting {
  constructor(
    private readonly db: Db,
    private readonly reader: PageReader,
    private readonly autoSort: AutoSort,
  ) {}

  duePages(): Promise<string[]> {
    return pagesDueForSorting(this.db, cutOff());
  }

  async tend(pageId: string): Promise<void> {
    const page = await this.reader.current(pageId);
    // The list of pages may be minutes old by now.
    if (page.autoSort !== 'daily' || (page.reorderedAt ?? '') > cutOff()) return;
    // Moving links would disturb an A/B test, or end it.
    if (page.test) return;
    const proposal = await this.autoSort.propose(pageId, page);
    if (proposal.verdict === 'reorder') await this.autoSort.apply({ pageId }, page, proposal);
  }
}
