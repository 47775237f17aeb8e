import { Module } from '@nestjs/common';
import { ReadModelsModule } from '../pages/read-models.module';
import { AnalyticsController } from './analytics.controller';
import { GetReportHandler, GetSummaryHandler } from './get-analytics';
import { TimeZones } from './time-zones';

@Module({
  imports: [ReadModelsModule],
  controllers: [AnalyticsController],
  providers: [GetReportHandler, GetSummaryHandler, TimeZones],
})
export class AnalyticsModule {}
