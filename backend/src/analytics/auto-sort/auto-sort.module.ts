import { Module } from '@nestjs/common';
import { HistoryModule } from '../../pages/history/history.module';
import { PagesModule } from '../../pages/pages.module';
import { AutoSort } from './auto-sort';
import { AutoSortController } from './auto-sort.controller';
import { DailySorting } from './daily-sorting';

@Module({
  imports: [HistoryModule, PagesModule],
  controllers: [AutoSortController],
  providers: [AutoSort, DailySorting],
})
export class AutoSortModule {}
