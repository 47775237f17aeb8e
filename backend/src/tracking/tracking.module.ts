import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { HistoryModule } from '../history/history.module';
import { ReadModelsModule } from '../read-models/read-models.module';
import { Countries } from './countries';
import { Reports } from './reports';
import { SeenPages } from './seen-pages';
import { TrackHandler } from './track';
import { TrackingController } from './tracking.controller';
import { Visitors } from './visitors';

@Module({
  imports: [AccountsModule, HistoryModule, ReadModelsModule],
  controllers: [TrackingController],
  providers: [Countries, Reports, SeenPages, TrackHandler, Visitors],
})
export class TrackingModule {}
