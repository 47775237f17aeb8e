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
import { FeedClient } from './feeds/feed-client';
import { Feeds } from './feeds/feeds';
import { FeedsController } from './feeds/feeds.controller';
import { Sources } from './feeds/sources';
import { GetMyPagesHandler } from './get-my-pages';
import { GetPageHandler } from './get-page';
import { GetHistoryHandler } from './history/get-history';
import { HistoryController } from './history/history.controller';
import { RestoreVersionHandler } from './history/restore-version';
import { UndoActionHandler } from './history/undo-action';
import { Importer } from './import/import-file';
import { ImportController } from './import/import.controller';
import { LinkChecks } from './link-checks/link-checks';
import { LinkChecksController } from './link-checks/link-checks.controller';
import { LinkProber } from './link-checks/link-prober';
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
import { ShortLinksController } from './short-links/short-links.controller';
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
    FeedsController,
    FilesController,
    HistoryController,
    ImportController,
    LinkChecksController,
    LinkLookupController,
    LinksController,
    MyPagesController,
    PageController,
    PicturesController,
    ShortLinksController,
    SocialLinksController,
    ThemeController,
  ],
  providers: [
    ChangePageHandler,
    CreatePageHandler,
    EditLimits,
    FeedClient,
    Feeds,
    GetHistoryHandler,
    GetMyPagesHandler,
    GetPageHandler,
    Importer,
    LinkChecks,
    LinkLookup,
    LinkProber,
    RestoreVersionHandler,
    Sources,
    UndoActionHandler,
    UploadQuota,
    ...shared,
  ],
  exports: [AccessModule, ...shared],
})
export class PagesModule {}
