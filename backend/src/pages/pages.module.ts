import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { BlocksController } from './blocks.controller';
import { ChangePageHandler } from './change-page';
import { CreatePageHandler } from './create-page';
import { DomainBook } from './domain-book';
import { DraftPreviews } from './drafts/draft-previews';
import { DraftController } from './drafts/draft.controller';
import { ScheduledSwitches } from './drafts/scheduled-switches';
import { EditLimits } from './edit-limits';
import { GetMyPagesHandler } from './get-my-pages';
import { GetPageHandler } from './get-page';
import { GetHistoryHandler } from './history/get-history';
import { HistoryController } from './history/history.controller';
import { RestoreVersionHandler } from './history/restore-version';
import { UndoActionHandler } from './history/undo-action';
import { ImportFileHandler } from './import/import-file';
import { ImportController } from './import/import.controller';
import { LinkClicks } from './link-clicks';
import { LinkLookup } from './link-lookup/link-lookup';
import { LinkLookupController } from './link-lookup/link-lookup.controller';
import { LinksController } from './links.controller';
import { MyPagesController } from './my-pages.controller';
import { PageReader } from './page-reader';
import { PageController } from './page.controller';
import { FilesController } from './pictures/files.controller';
import { Pictures } from './pictures/pictures';
import { PicturesController } from './pictures/pictures.controller';
import { PublicUploads } from './pictures/public-uploads';
import { UploadQuota } from './pictures/upload-quota';
import { Uploads } from './pictures/uploads';
import { PublishedPages } from './published-pages';
import { SocialLinksController } from './social-links.controller';
import { ThemeController } from './theme.controller';
import { UsernameClaims } from './username-claims';

const shared = [
  DomainBook,
  DraftPreviews,
  LinkClicks,
  PageReader,
  Pictures,
  PublicUploads,
  PublishedPages,
  ScheduledSwitches,
  Uploads,
  UsernameClaims,
];

@Module({
  imports: [AccessModule],
  controllers: [
    BlocksController,
    DraftController,
    FilesController,
    HistoryController,
    ImportController,
    LinkLookupController,
    LinksController,
    MyPagesController,
    PageController,
    PicturesController,
    SocialLinksController,
    ThemeController,
  ],
  providers: [
    ChangePageHandler,
    CreatePageHandler,
    EditLimits,
    GetHistoryHandler,
    GetMyPagesHandler,
    GetPageHandler,
    ImportFileHandler,
    LinkLookup,
    RestoreVersionHandler,
    UndoActionHandler,
    UploadQuota,
    ...shared,
  ],
  exports: [AccessModule, ...shared],
})
export class PagesModule {}
