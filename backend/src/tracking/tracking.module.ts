import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ReadModelsModule } from '../read-models/read-models.module';
import { Countries } from './countries';
import { Reports } from './reports';
import { TrackHandler } from './track';
import { TrackingController } from './tracking.controller';
import { Visitors } from './visitors';

@Module({
  imports: [AccountsModule, ReadModelsModule],
  controllers: [TrackingController],
  providers: [Countries, Reports, TrackHandler, Visitors],
})
export class TrackingModule {}
