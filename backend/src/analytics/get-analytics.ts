import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { ReportQuery, TrafficReport, TrafficSummary } from '@domain/api/analytics';
import { spanOfPeriod } from '@projections/traffic/calendar';
import { trafficSummary } from '@projections/traffic/traffic-counts';
import { trafficReport } from '@projections/traffic/traffic-report';
import { leftOutDuring } from './left-out';
import { Subjects } from './subjects';

export class GetReport extends Query<TrafficReport> {
  constructor(
    readonly pageId: string,
    readonly query: ReportQuery & { isAllTime?: boolean },
  ) {
    super();
  }
}

@QueryHandler(GetReport)
export class GetReportHandler implements IQueryHandler<GetReport> {
  constructor(
    private readonly db: Db,
    private readonly subjects: Subjects,
  ) {}

  async execute({ pageId, query }: GetReport): Promise<TrafficReport> {
    const subject = await this.subjects.of(pageId, query.asOf);
    const report = await trafficReport(await this.subjects.pages(), subject, query, Date.now());
    const { from, to } = spanOfPeriod(report, report.timeZone);
    const leftOut = await leftOutDuring(this.db, pageId, { from, to: Math.min(to, subject.asOf ?? to) });
    return { ...report, ...(leftOut && { leftOut }) };
  }
}

export class GetSummary extends Query<TrafficSummary> {
  constructor(readonly pageId: string) {
    super();
  }
}

@QueryHandler(GetSummary)
export class GetSummaryHandler implements IQueryHandler<GetSummary> {
  constructor(private readonly subjects: Subjects) {}

  async execute({ pageId }: GetSummary): Promise<TrafficSummary> {
    const { traffic, page } = await this.subjects.of(pageId);
    return trafficSummary(traffic, page.timeZone, Date.now());
  }
}
