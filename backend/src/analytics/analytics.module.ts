import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { AbTestsController } from './ab-tests/ab-tests.controller';
import { AnalyticsController } from './analytics.controller';
import { AutoSort } from './auto-sort/auto-sort';
import { AutoSortController } from './auto-sort/auto-sort.controller';
import { DailySorting } from './auto-sort/daily-sorting';
import { ClassifiedEvents } from './events/classified-events';
import { EventsController } from './events/events.controller';
import { GetReportHandler, GetSummaryHandler } from './get-analytics';
import { OverviewController } from './overview.controller';
import { Recounts } from './recounts';
import { SharedReports } from './sharing/shared-reports';
import { SharedReportsController } from './sharing/shared-reports.controller';
import { Subjects } from './subjects';

@Module({
  imports: [PagesModule],
  controllers: [
    AbTestsController,
    AnalyticsController,
    AutoSortController,
    EventsController,
    OverviewController,
    SharedReportsController,
  ],
  providers: [
    AutoSort,
    ClassifiedEvents,
    DailySorting,
    GetReportHandler,
    GetSummaryHandler,
    Recounts,
    SharedReports,
    Subjects,
  ],
  exports: [DailySorting],
})
export class AnalyticsModule {}
