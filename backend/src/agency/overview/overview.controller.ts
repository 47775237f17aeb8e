import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import pLimit from 'p-limit';
import { toCsv } from '@backend/analytics/table-csv';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import { GetMyPages } from '@backend/pages/get-my-pages';
import { PageReader } from '@backend/pages/page-reader';
import { AnswersWithFile } from '@backend/platform/http/bodies';
import { Language } from '@backend/platform/http/language';
import { Caller, SignedInOnly } from '@backend/platform/http/route-access';
import { csvFile } from '@backend/platform/text/csv';
import { TrafficScans } from '@backend/platform/traffic/traffic-scans';
import type { OverviewRow } from '@domain/api/my-pages';
import { overviewTable, wordTable } from '@domain/traffic/tables';
import { trafficTrend } from '@projections/traffic/traffic-counts';
import { attentionOn } from './attention';
import { OverviewExportRequest, OverviewRequest } from './overview.dto';

@Controller('api/pages/overview')
@SignedInOnly()
export class OverviewController {
  constructor(
    private readonly db: Db,
    private readonly queries: QueryBus,
    private readonly reader: PageReader,
    private readonly scans: TrafficScans,
  ) {}

  /** Read the state, views, clicks and trend of all your pages, and what needs attention on each. */
  @Get()
  async overview(
    @Caller() { accountId }: SignedInCaller,
    @Query() { range = 'month', workspaceId }: OverviewRequest,
  ): Promise<OverviewRow[]> {
    const all = await this.queries.execute(new GetMyPages(accountId));
    const pages = all.filter((page) => page.workspaceId === (workspaceId ?? page.workspaceId));
    const pageIds = pages.map(({ id }) => id);
    const attentionOf = await attentionOn(this.db, pageIds);
    const now = Date.now();
    return pLimit(4).map(pages, async (summary) => {
      const [traffic, page] = await Promise.all([this.scans.of(summary.id), this.reader.current(summary.id)]);
      const attention = attentionOf(summary.id, page, summary.role);
      return { ...summary, ...(await trafficTrend(traffic, range, page.timeZone, now)), attention };
    });
  }

  /** Download the same as CSV. */
  @Get('export')
  @AnswersWithFile('text/csv')
  async export(
    @Caller() caller: SignedInCaller,
    @Query() { range = 'month', workspaceId, decimal }: OverviewExportRequest,
    @Language() language: string,
  ): Promise<StreamableFile> {
    const table = wordTable(overviewTable(await this.overview(caller, { range, workspaceId })), language);
    return csvFile(`pages-${range}`, toCsv(table, decimal));
  }
}
