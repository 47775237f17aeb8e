import { Module } from '@nestjs/common';
import { AccountsModule } from '../../identity/identity.module';
import { HistoryModule } from '../../pages/history/history.module';
import { ReadModelsModule } from '../../pages/read-models.module';
import { Countries } from './countries';
import { SeenPages } from './seen-pages';
import { TrackHandler } from './track';
import { TrackingIntake } from './tracking-intake';
import { TrackingController } from './tracking.controller';
import { Visitors } from './visitors';

@Module({
  imports: [AccountsModule, HistoryModule, ReadModelsModule],
  controllers: [TrackingController],
  providers: [Countries, TrackingIntake, SeenPages, TrackHandler, Visitors],
})
export class TrackingModule {}
