import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { TrafficSummary } from '../../../domain/api/analytics';
import { trafficSummary } from '../../../projections/traffic/traffic-queries';
import { ProjectedPages } from '../read-models/projected-pages';

export class GetAnalytics extends Query<TrafficSummary> {
  constructor(readonly pageId: string) {
    super();
  }
}

@QueryHandler(GetAnalytics)
export class GetAnalyticsHandler implements IQueryHandler<GetAnalytics> {
  constructor(
    private readonly db: Db,
    private readonly projected: ProjectedPages,
  ) {}

  async execute({ pageId }: GetAnalytics): Promise<TrafficSummary> {
    const document = await this.projected.find({ _id: pageId });
    return trafficSummary(this.db, pageId, document?.page.timeZone ?? 'UTC', new Date());
  }
}
