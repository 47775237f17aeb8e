import { Body, Controller, Get, Put } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { Caller, Can } from '@backend/platform/http/route-access';
import type { AlertSettings } from '@domain/api/alerts';
import { Alerts } from './alerts';
import { AlertsRequest } from './alerts.dto';

@Controller('api/analytics/alerts')
@Can('manage')
export class AlertsController {
  constructor(private readonly alerts: Alerts) {}

  /** Read what the page's owners and webhooks are told of. */
  @Get()
  show(@Caller() { pageId }: Actor): Promise<AlertSettings> {
    return this.alerts.settingsOf(pageId);
  }

  /** Choose what they are told of. */
  @Put()
  async set(@Caller() { pageId }: Actor, @Body() request: AlertsRequest): Promise<AlertSettings> {
    const { surge, silence, thresholdCount: count, thresholdMeasure: measure = 'views' } = request;
    const settings = { surge, silence, threshold: count ? { measure, count } : null };
    await this.alerts.set(pageId, settings);
    return settings;
  }
}
