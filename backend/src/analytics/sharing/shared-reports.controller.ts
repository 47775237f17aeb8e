import { Body, Controller, Delete, Get, HttpCode, Ip, Param, Post } from '@nestjs/common';
import type { Actor } from '../../access/actor';
import { networkOf, RateLimit } from '../../platform/http/rate-limit';
import { Caller, Can, Public } from '../../platform/http/route-access';
import { Settings } from '../../platform/settings';
import { ReportRequest } from '../analytics.dto';
import { SharedReports } from './shared-reports';
import { ClientReportBody, OpenReportRequest, SharedReportBody } from './shared-reports.dto';

@Controller('api/analytics/shares')
export class SharedReportsController {
  private readonly openings: RateLimit;

  constructor(
    private readonly reports: SharedReports,
    settings: Settings,
  ) {
    this.openings = new RateLimit(settings, { what: 'reports opened from your network', count: 60, perMinutes: 1 });
  }

  /** List the page's read-only links to reports. */
  @Get()
  @Can('takePart')
  list(@Caller() { pageId }: Actor): Promise<SharedReportBody[]> {
    return this.reports.list(pageId);
  }

  /** Make a link that shows anyone who has it the report for this period and these filters, and nothing else. */
  @Post()
  @Can('takePart')
  create(@Caller() actor: Actor, @Body() query: ReportRequest): Promise<SharedReportBody> {
    return this.reports.create(actor, query);
  }

  /** Read the report behind a link. */
  @Post('open')
  @Public()
  @HttpCode(200)
  async open(@Body() { token }: OpenReportRequest, @Ip() ip: string): Promise<ClientReportBody> {
    await this.openings.take(networkOf(ip));
    return this.reports.open(token);
  }

  /** Revoke a link, at once. */
  @Delete(':id')
  @Can('takePart')
  @HttpCode(204)
  revoke(@Caller() actor: Actor, @Param('id') id: string): Promise<void> {
    return this.reports.revoke(actor, id);
  }
}
