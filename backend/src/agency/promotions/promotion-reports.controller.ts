import { Body, Controller, Delete, Get, HttpCode, Ip, Param, Post } from '@nestjs/common';
import { OpenReportRequest } from '@backend/analytics/sharing/shared-reports.dto';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, CanOnPromotion, Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { PromotionReport } from '@domain/api/promotions';
import { msg } from '@domain/messages/report.generated';
import { PromotionReports } from './promotion-reports';
import { Promotions } from './promotions';

@Controller('api/promotions')
export class PromotionReportsController {
  private readonly openings: RateLimit;

  constructor(
    private readonly promotions: Promotions,
    private readonly reports: PromotionReports,
    settings: Settings,
  ) {
    // Each reads the traffic of up to 500 pages.
    this.openings = new RateLimit(settings, { what: msg.limitReportsOpened(), count: 20, perMinutes: 1 });
  }

  /** Read a promotion's visits and clicks, by page and by source. */
  @Get(':id/report')
  @CanOnPromotion('read')
  async read(@Caller() { accountId }: SignedInCaller, @Param('id') id: string): Promise<PromotionReport> {
    await this.openings.take(accountId);
    return this.reports.of(await this.promotions.byId(id));
  }

  /** Get the link that shows anyone who has it that report, and nothing else. */
  @Post(':id/share')
  @CanOnPromotion('takePart')
  @HttpCode(200)
  async share(@Caller() { accountId }: SignedInCaller, @Param('id') id: string): Promise<{ url: string }> {
    return { url: await this.reports.share(await this.promotions.byId(id), accountId) };
  }

  /** Revoke that link, at once. */
  @Delete(':id/share')
  @CanOnPromotion('edit')
  @HttpCode(204)
  revoke(@Param('id') id: string): Promise<void> {
    return this.reports.revoke(id);
  }

  /** Read the report behind a link. */
  @Post('open')
  @Public()
  @HttpCode(200)
  async open(@Body() { token }: OpenReportRequest, @Ip() ip: string): Promise<PromotionReport> {
    await this.openings.take(networkOf(ip));
    return this.reports.open(token);
  }
}
