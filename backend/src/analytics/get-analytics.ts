import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { Settings } from '@backend/platform/settings';
import type { Figures, ReportQuery, TrafficReport } from '@domain/api/analytics';
import { keptNothingDuring } from '@domain/page/visitor-id';
import { spanOfPeriod } from '@projections/traffic/calendar';
import { trafficReport } from '@projections/traffic/traffic-report';
import { leftOutDuring } from './left-out';
import { notesDuring } from './notes/notes';
import { ReportInputs } from './report-inputs';

export class GetReport extends Query<TrafficReport> {
  constructor(
    readonly pageId: string,
    readonly query: ReportQuery & { isAllTime?: boolean },
    readonly language: string,
  ) {
    super();
  }
}

@QueryHandler(GetReport)
export class GetReportHandler implements IQueryHandler<GetReport> {
  constructor(
    private readonly db: Db,
    private readonly inputs: ReportInputs,
    private readonly settings: Settings,
  ) {}

  async execute({ pageId, query, language }: GetReport): Promise<TrafficReport> {
    const input = await this.inputs.of(pageId, query.asOf);
    const report = await trafficReport(await this.inputs.pages(), input, query, Date.now(), language);
    const { from, to } = spanOfPeriod(report, report.timeZone);
    const leftOut = await leftOutDuring(this.db, pageId, { from, to: Math.min(to, input.asOf ?? to) });
    const isCountedDaily = (figures: Figures) =>
      // The filter for returning visitors hides the very ones who could not be recognised.
      (figures.dailyVisitors > 0 || Boolean(query.visitor)) &&
      (this.settings.visitorId === 'daily' || keptNothingDuring(input.page, spanOfPeriod(figures, report.timeZone)));
    const { previous, previousRows } = report;
    const notes = await notesDuring(this.db, pageId, report);
    const hidesTypes = previous && [report, previous].some(isCountedDaily);
    return {
      ...report,
      ...(leftOut && { leftOut }),
      ...(notes.length > 0 && { notes }),
      ...(previousRows && hidesTypes && { previousRows: { ...previousRows, visitorTypes: [] } }),
      ...(isCountedDaily(report) && { isCountedDaily: true, visitorTypes: [] }),
      ...(previous && isCountedDaily(previous) && { previous: { ...previous, isCountedDaily: true } }),
    };
  }
}
