import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { VisitorsModule } from '../visitors/visitors.module';
import { AccountController } from './erasure/account.controller';
import { Deletion } from './erasure/deletion';
import { Erasure } from './erasure/erasure';
import { MyData } from './erasure/my-data';
import { HealthController } from './health/health.controller';
import { MetricsController } from './metrics/metrics.controller';

@Module({
  imports: [PagesModule, VisitorsModule],
  controllers: [AccountController, HealthController, MetricsController],
  providers: [Deletion, Erasure, MyData],
})
export class OperatorModule {}
