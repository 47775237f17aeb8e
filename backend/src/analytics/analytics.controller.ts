import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiProduces } from '@nestjs/swagger';
import { TABLES } from '../../../domain/traffic/tables';
import type { Actor } from '../access/actor';
import { Caller, Can } from '../platform/http/route-access';
import { ExportRequest, type ReportBody, ReportRequest, type SummaryBody } from './analytics.dto';
import { GetReport, GetSummary } from './get-analytics';
import { csvFile } from './table-csv';

@Controller('api/analytics')
@Can('read')
export class AnalyticsController {
  constructor(private readonly queries: QueryBus) {}

  /** Read your page's statistics for a period. */
  @Get()
  report(@Caller() { pageId }: Actor, @Query() query: ReportRequest): Promise<ReportBody> {
    return this.queries.execute(new GetReport(pageId, query));
  }

  /** Read only the counts: of all time, and of the last 1, 7 and 30 days. */
  @Get('summary')
  summary(@Caller() { pageId }: Actor): Promise<SummaryBody> {
    return this.queries.execute(new GetSummary(pageId));
  }

  /** Download one table of a report as CSV. */
  @Get('export')
  @ApiProduces('text/csv')
  async export(
    @Caller() { pageId }: Actor,
    @Query() { table, decimal, ...query }: ExportRequest,
  ): Promise<StreamableFile> {
    const report = await this.queries.execute(new GetReport(pageId, query));
    return csvFile(`${table}-${report.from}-to-${report.to}`, TABLES[table](report), decimal);
  }
}
