import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { Controller, Get, Query, Res, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import type { ClientReport, TrafficReport, TrafficSummary } from '@domain/api/analytics';
import { tableOf } from '@domain/traffic/compared-tables';
import { type TableName, tablesOf, wordTable } from '@domain/traffic/tables';
import { trafficSummary } from '@projections/traffic/traffic-counts';
import type { Actor } from '../access/actor';
import { AnswersWithFile } from '../platform/http/bodies';
import { Caller, Can } from '../platform/http/route-access';
import { csvFile } from '../platform/text/csv';
import { ExportRequest, ReportRequest } from './analytics.dto';
import { GetReport } from './get-analytics';
import { Recounts } from './recounts';
import { ReportInputs } from './report-inputs';
import { ClientReports } from './sharing/client-reports';
import { toCsv, zipFile } from './table-csv';

@Controller('api/analytics')
@Can('read')
export class AnalyticsController {
  constructor(
    private readonly queries: QueryBus,
    private readonly recounts: Recounts,
    private readonly inputs: ReportInputs,
    private readonly clientReports: ClientReports,
  ) {}

  /** Read your page's statistics for a period. */
  @Get()
  report(@Caller() { pageId, language }: Actor, @Query() query: ReportRequest): Promise<TrafficReport> {
    return this.queries.execute(new GetReport(pageId, query, language));
  }

  /** Read a period's report as a client may see it. */
  @Get('for-client')
  forClient(@Caller() { pageId, language }: Actor, @Query() query: ReportRequest): Promise<ClientReport> {
    return this.clientReports.of(pageId, query, language);
  }

  /** Read only the counts: of all time, and of the last 1, 7 and 30 days. */
  @Get('summary')
  async summary(@Caller() { pageId }: Actor): Promise<TrafficSummary> {
    const { traffic, page } = await this.inputs.of(pageId);
    return trafficSummary(traffic, page.timeZone, Date.now());
  }

  /** Download one table of a report as CSV, or all of them as a ZIP. */
  @Get('export')
  @AnswersWithFile('text/csv', 'application/zip')
  async export(
    @Caller() { pageId, language }: Actor,
    @Query() { table, decimal, ...query }: ExportRequest,
  ): Promise<StreamableFile> {
    const report = await this.queries.execute(new GetReport(pageId, query, language));
    const dates = `${report.from}-to-${report.to}`;
    const csvOf = (name: TableName) => toCsv(wordTable(tableOf(name, report), language), decimal);
    if (table !== 'all') return csvFile(`${table}-${dates}`, csvOf(table));
    const files = new Map(tablesOf(report).map((name) => [`${name}.csv`, csvOf(name)]));
    return zipFile(`statistics-${dates}`, files);
  }

  /** Count the page's traffic again from the log. Lines of `{done, total}` end with one of `{verdict}`. Nothing is changed. */
  @Get('recount')
  @AnswersWithFile('application/x-ndjson')
  async recount(@Caller() { pageId }: Actor, @Res() reply: FastifyReply): Promise<void> {
    const lines = new PassThrough();
    const left = new AbortController();
    reply.raw.once('close', () => left.abort());
    const work = this.recounts.run(pageId, (line) => lines.write(`${JSON.stringify(line)}\n`), left.signal);
    // A failure before the first line is an ordinary error. A later one breaks the connection.
    await Promise.race([work, once(lines, 'readable')]);
    work.then(
      () => lines.end(),
      (error: Error) => lines.destroy(left.signal.aborted ? undefined : error),
    );
    await reply.type('application/x-ndjson').header('x-accel-buffering', 'no').send(lines);
  }
}
