import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { PicturesModule } from '../pictures/pictures.module';
import { ReadModelsModule } from '../read-models/read-models.module';
import { CachedPages } from './cached-pages';
import { CrawlersController } from './crawlers.controller';
import { PageDocuments } from './page-documents';
import { PagePicturesController } from './page-pictures.controller';
import { PublicPageController } from './public-page.controller';
import { ShareImages } from './share-image/share-images';

@Module({
  imports: [AccountsModule, PicturesModule, ReadModelsModule],
  controllers: [PublicPageController, PagePicturesController, CrawlersController],
  providers: [CachedPages, PageDocuments, ShareImages],
  exports: [PageDocuments],
})
export class PublicPageModule {}
