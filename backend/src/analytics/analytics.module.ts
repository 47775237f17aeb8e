import { Module } from '@nestjs/common';
import { ReadModelsModule } from '../read-models/read-models.module';
import { AnalyticsController } from './analytics.controller';
import { GetAnalyticsHandler } from './get-analytics';

@Module({ imports: [ReadModelsModule], controllers: [AnalyticsController], providers: [GetAnalyticsHandler] })
export class AnalyticsModule {}
