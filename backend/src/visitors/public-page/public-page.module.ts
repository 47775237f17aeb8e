import { Module } from '@nestjs/common';
import { AccountsModule } from '../../identity/identity.module';
import { PicturesModule } from '../../pages/pictures/pictures.module';
import { ReadModelsModule } from '../../pages/read-models.module';
import { CachedPages } from './cached-pages';
import { CrawlersController } from './crawlers.controller';
import { PageHtml } from './page-html';
import { PagePicturesController } from './page-pictures.controller';
import { PublicPageController } from './public-page.controller';
import { ShareImages } from './share-image/share-images';

@Module({
  imports: [AccountsModule, PicturesModule, ReadModelsModule],
  controllers: [PublicPageController, PagePicturesController, CrawlersController],
  providers: [CachedPages, PageHtml, ShareImages],
  exports: [PageHtml],
})
export class PublicPageModule {}
