import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { AnalyticsController } from './analytics.controller';
import { AutoSort } from './auto-sort/auto-sort';
import { AutoSortController } from './auto-sort/auto-sort.controller';
import { DailySorting } from './auto-sort/daily-sorting';
import { EventsController } from './events/events.controller';
import { GetReportHandler, GetSummaryHandler } from './get-analytics';
import { OverviewController } from './overview.controller';
import { Subjects } from './subjects';

@Module({
  imports: [PagesModule],
  controllers: [AnalyticsController, AutoSortController, EventsController, OverviewController],
  providers: [AutoSort, DailySorting, GetReportHandler, GetSummaryHandler, Subjects],
  exports: [DailySorting],
})
export class AnalyticsModule {}
