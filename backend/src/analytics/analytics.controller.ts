import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiBearerAuth } from '@nestjs/swagger';
import { Caller } from '../accounts/access';
import type { Editor } from '../pages/editor';
import type { AnalyticsBody } from './analytics.dto';
import { GetAnalytics } from './get-analytics';

@Controller('api/analytics')
@ApiBearerAuth()
export class AnalyticsController {
  constructor(private readonly queries: QueryBus) {}

  /** Read your page's views and clicks. */
  @Get()
  get(@Caller() { pageId }: Editor): Promise<AnalyticsBody> {
    return this.queries.execute(new GetAnalytics(pageId));
  }
}
