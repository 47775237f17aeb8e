import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { Author } from '@backend/access/actor';
import { ChangePage } from '@backend/pages/change-page';
import { PageReader } from '@backend/pages/page-reader';
import { Jobs } from '@backend/platform/jobs/jobs';
import { TrafficScans } from '@backend/platform/traffic/traffic-scans';
import type { PageView } from '@domain/api/page';
import { Exposures, exposuresOf } from '@domain/auto-sort/exposure';
import { type Proposal, proposeOrder, RECENT_DAYS } from '@domain/auto-sort/propose-order';
import { noPage } from '@domain/page/page';
import type { Page } from '@domain/page/state';
import { pagesDueForSorting } from '@projections/pages/pages-queries';
import { lastDaysSpan } from '@projections/traffic/traffic-counts';

/** Daily sorting leaves an order alone for this long, whoever chose it. */
const ORDER_STANDS_MS = 24 * 60 * 60_000;

const cutOff = () => new Date(Date.now() - ORDER_STANDS_MS).toISOString();

@Injectable()
export class AutoSort {
  constructor(
    private readonly scans: TrafficScans,
    private readonly reader: PageReader,
    private readonly commands: CommandBus,
    db: Db,
    jobs: Jobs,
  ) {
    const due = () => pagesDueForSorting(db, cutOff());
    jobs.forDuePages('daily-auto-sort', 60 * 60_000, due, (pageId) => this.sortDaily(pageId));
  }

  /** Traffic names the version that was on screen, and history says where each link stood in it. */
  async propose(pageId: string, page: Page): Promise<Proposal> {
    const { timeZone } = page;
    const { from } = lastDaysSpan(RECENT_DAYS, Date.now(), timeZone);
    const showings = await (await this.scans.of(pageId)).ask({ kind: 'showings', from, timeZone });
    const exposures = new Exposures();
    let shown = noPage;
    for (const showing of showings.sort((a, b) => a.version - b.version)) {
      // A report or an import can name any version.
      if (showing.version < 1 || showing.version > page.version) continue;
      shown = await this.reader.at(pageId, showing.version, shown);
      for (const exposure of exposuresOf(showing, shown)) exposures.add(exposure);
    }
    return proposeOrder(page.blocks.items, exposures.all, Date.now());
  }

  /** Is refused if the page has changed since `page`, which the proposal was made for. */
  apply(by: Omit<Author, 'origin'>, page: Page, { ids }: Proposal): Promise<PageView> {
    const actor = { ...by, origin: 'auto-sort' } as const;
    return this.commands.execute(
      new ChangePage(actor, { type: 'SortLinks', linkIds: ids, basedOnVersion: page.version }),
    );
  }

  private async sortDaily(pageId: string): Promise<void> {
    const page = await this.reader.current(pageId);
    // The list of pages may be minutes old by now.
    if (page.autoSort !== 'daily' || (page.reorderedAt ?? '') > cutOff()) return;
    // Moving links would disturb an A/B test, or end it.
    if (page.test) return;
    const proposal = await this.propose(pageId, page);
    if (proposal.verdict === 'reorder') await this.apply({ pageId }, page, proposal);
  }
}
