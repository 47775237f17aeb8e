import { Body, Controller, Delete, Get, HttpCode, Ip, Param, Post } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { Language } from '@backend/platform/http/language';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can, Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { ClientReport, SharedReport } from '@domain/api/analytics';
import { msg } from '@domain/messages/report.generated';
import { ReportRequest } from '../analytics.dto';
import { SharedReports } from './shared-reports';
import { OpenReportRequest } from './shared-reports.dto';

@Controller('api/analytics/shares')
export class SharedReportsController {
  private readonly openings: RateLimit;

  constructor(
    private readonly reports: SharedReports,
    settings: Settings,
  ) {
    this.openings = new RateLimit(settings, { what: msg.limitReportsOpened(), count: 60, perMinutes: 1 });
  }

  /** List the page's read-only links to reports. */
  @Get()
  @Can('takePart')
  list(@Caller() { pageId }: Actor): Promise<SharedReport[]> {
    return this.reports.list(pageId);
  }

  /** Make a link that shows anyone who has it the report for this period and these filters, and nothing else. */
  @Post()
  @Can('takePart')
  create(@Caller() actor: Actor, @Body() query: ReportRequest): Promise<SharedReport> {
    return this.reports.create(actor, query);
  }

  /** Read the report behind a link. */
  @Post('open')
  @Public()
  @HttpCode(200)
  async open(
    @Body() { token }: OpenReportRequest,
    @Ip() ip: string,
    @Language() language: string,
  ): Promise<ClientReport> {
    await this.openings.take(networkOf(ip));
    return this.reports.open(token, language);
  }

  /** Revoke a link, at once. */
  @Delete(':id')
  @Can('takePart')
  @HttpCode(204)
  revoke(@Caller() actor: Actor, @Param('id') id: string): Promise<void> {
    return this.reports.revoke(actor, id);
  }
}
