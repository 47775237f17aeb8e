import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { VisitorsModule } from '../visitors/visitors.module';
import { AccountController } from './erasure/account.controller';
import { Deletion } from './erasure/deletion';
import { Erasure } from './erasure/erasure';
import { MyData } from './erasure/my-data';
import { Retention } from './erasure/retention';
import { StatisticsController } from './erasure/statistics.controller';
import { TrafficErasure } from './erasure/traffic-erasure';
import { HealthController } from './health/health.controller';
import { MetricsController } from './metrics/metrics.controller';

@Module({
  imports: [PagesModule, VisitorsModule],
  controllers: [AccountController, HealthController, MetricsController, StatisticsController],
  providers: [Deletion, Erasure, MyData, Retention, TrafficErasure],
  exports: [Retention, TrafficErasure],
})
export class OperatorModule {}
