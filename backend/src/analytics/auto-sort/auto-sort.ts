import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { Author } from '@backend/access/actor';
import { ChangePage } from '@backend/pages/change-page';
import { PageReader } from '@backend/pages/page-reader';
import { TrafficScans } from '@backend/platform/traffic/traffic-scans';
import type { SortProposal } from '@domain/api/auto-sort';
import type { PageView } from '@domain/api/page';
import { Exposures, exposuresOf } from '@domain/auto-sort/exposure';
import { proposeOrder, RECENT_DAYS } from '@domain/auto-sort/propose-order';
import { noPage } from '@domain/page/page';
import type { Page } from '@domain/page/state';
import { lastDaysSpan } from '@projections/traffic/traffic-counts';

@Injectable()
export class AutoSort {
  constructor(
    private readonly scans: TrafficScans,
    private readonly reader: PageReader,
    private readonly commands: CommandBus,
  ) {}

  /** Traffic names the version that was on screen, and history says where each link stood in it. */
  async propose(pageId: string, page: Page): Promise<SortProposal> {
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
  apply(by: Omit<Author, 'origin'>, page: Page, { ids }: SortProposal): Promise<PageView> {
    const actor = { ...by, origin: 'auto-sort' } as const;
    return this.commands.execute(
      new ChangePage(actor, { type: 'SortLinks', linkIds: ids, basedOnVersion: page.version }),
    );
  }
}
