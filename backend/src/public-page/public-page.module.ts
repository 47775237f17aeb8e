import { Module } from '@nestjs/common';
import { ReadModelsModule } from '../read-models/read-models.module';
import { PageDocuments } from './page-documents';
import { PublicPageController } from './public-page.controller';

@Module({ imports: [ReadModelsModule], controllers: [PublicPageController], providers: [PageDocuments] })
export class PublicPageModule {}
