import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Settings } from '@backend/platform/settings';
import { TrafficScans } from '@backend/platform/traffic/traffic-scans';
import type { ReportQuery } from '@domain/api/analytics';
import { msg } from '@domain/messages/report.generated';
import { spanOfPeriod } from '@projections/traffic/calendar';
import { criteriaFor } from '@projections/traffic/criteria';
import { periodsFor } from '@projections/traffic/traffic-report';
import { ReportInputs } from '../report-inputs';

@Injectable()
export class ClassifiedEvents {
  private readonly limit: RateLimit;

  constructor(
    private readonly inputs: ReportInputs,
    private readonly scans: TrafficScans,
    settings: Settings,
  ) {
    this.limit = new RateLimit(settings, { what: msg.limitExports(), count: 60, perMinutes: 60 });
  }

  /** Takes a report's query, but without a period it is of all time. */
  async parquet(pageId: string, query: ReportQuery): Promise<Readable> {
    const input = await this.inputs.of(pageId, query.asOf);
    const hasPeriod = query.range ?? query.month ?? query.from ?? query.to;
    const { period } = periodsFor(input, hasPeriod === undefined ? { range: 'all' } : query, Date.now());
    await this.limit.take(pageId);
    const span = spanOfPeriod(period, input.page.timeZone);
    return this.scans.parquet(pageId, { span, criteria: criteriaFor(query, input.page), asOf: input.asOf });
  }
}
