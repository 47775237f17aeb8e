import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import pLimit from 'p-limit';
import type { OverviewRow } from '@domain/api/my-pages';
import { overviewTable, wordTable } from '@domain/traffic/tables';
import { trafficTrend } from '@projections/traffic/traffic-counts';
import type { SignedInCaller } from '../identity/sessions/access-token-strategy';
import { GetMyPages } from '../pages/get-my-pages';
import { PageReader } from '../pages/page-reader';
import { AnswersWithFile } from '../platform/http/bodies';
import { Language } from '../platform/http/language';
import { Caller, SignedInOnly } from '../platform/http/route-access';
import { TrafficScans } from '../platform/traffic/traffic-scans';
import { OverviewExportRequest, OverviewRequest } from './overview.dto';
import { csvFile, toCsv } from './table-csv';

@Controller('api/pages/overview')
@SignedInOnly()
export class OverviewController {
  constructor(
    private readonly queries: QueryBus,
    private readonly reader: PageReader,
    private readonly scans: TrafficScans,
  ) {}

  /** Read the state, views, clicks and trend of all your pages. */
  @Get()
  async overview(
    @Caller() { accountId }: SignedInCaller,
    @Query() { range = 'month' }: OverviewRequest,
  ): Promise<OverviewRow[]> {
    const [pages, now] = [await this.queries.execute(new GetMyPages(accountId)), Date.now()];
    return pLimit(4).map(pages, async (page) => {
      const [traffic, { timeZone }] = await Promise.all([this.scans.of(page.id), this.reader.current(page.id)]);
      return { ...page, ...(await trafficTrend(traffic, range, timeZone, now)) };
    });
  }

  /** Download the same as CSV. */
  @Get('export')
  @AnswersWithFile('text/csv')
  async export(
    @Caller() caller: SignedInCaller,
    @Query() { range = 'month', decimal }: OverviewExportRequest,
    @Language() language: string,
  ): Promise<StreamableFile> {
    const table = wordTable(overviewTable(await this.overview(caller, { range })), language);
    return csvFile(`pages-${range}`, toCsv(table, decimal));
  }
}
