import { Module } from '@nestjs/common';
import { PagesModule } from '../pages.module';
import { PicturesModule } from '../pictures/pictures.module';
import { GetHistoryHandler, GetPastPageHandler } from './get-history';
import { HistoryController } from './history.controller';
import { PastPages } from './past-pages';
import { RestoreVersionHandler } from './restore-version';
import { UndoActionHandler } from './undo-action';

@Module({
  imports: [PagesModule, PicturesModule],
  controllers: [HistoryController],
  providers: [GetHistoryHandler, GetPastPageHandler, PastPages, RestoreVersionHandler, UndoActionHandler],
  exports: [PastPages],
})
export class HistoryModule {}
