import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module';
import { ReadModelsModule } from '../read-models/read-models.module';
import { MetricsController } from './metrics.controller';

@Module({ imports: [LiveModule, ReadModelsModule], controllers: [MetricsController] })
export class MetricsModule {}
