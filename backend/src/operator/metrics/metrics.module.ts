import { Module } from '@nestjs/common';
import { ReadModelsModule } from '../../pages/read-models.module';
import { LiveModule } from '../../visitors/live/live.module';
import { MetricsController } from './metrics.controller';

@Module({ imports: [LiveModule, ReadModelsModule], controllers: [MetricsController] })
export class MetricsModule {}
