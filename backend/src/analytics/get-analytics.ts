import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { ReportQuery, TrafficReport, TrafficSummary } from '../../../domain/api/analytics';
import { pause } from '../../../projections/support/pause';
import { liveReport, trafficSummary } from '../../../projections/traffic/traffic-queries';
import { TimeZones } from './time-zones';

const WAIT_FOR_REGROUPING_MS = 2000;

export class GetReport extends Query<TrafficReport> {
  constructor(
    readonly pageId: string,
    readonly query: ReportQuery,
  ) {
    super();
  }
}

@QueryHandler(GetReport)
export class GetReportHandler implements IQueryHandler<GetReport> {
  constructor(
    private readonly db: Db,
    private readonly timeZones: TimeZones,
  ) {}

  async execute({ pageId, query }: GetReport): Promise<TrafficReport> {
    const deadline = AbortSignal.timeout(WAIT_FOR_REGROUPING_MS);
    for (;;) {
      const report = await liveReport(this.db, pageId, query, Date.now());
      if (!report.isRegrouping || deadline.aborted) return report;
      await Promise.race([this.timeZones.align(pageId).then(() => pause(50)), pause(WAIT_FOR_REGROUPING_MS, deadline)]);
    }
  }
}

export class GetSummary extends Query<TrafficSummary> {
  constructor(readonly pageId: string) {
    super();
  }
}

@QueryHandler(GetSummary)
export class GetSummaryHandler implements IQueryHandler<GetSummary> {
  constructor(private readonly db: Db) {}

  execute({ pageId }: GetSummary): Promise<TrafficSummary> {
    return trafficSummary(this.db, pageId, Date.now());
  }
}
