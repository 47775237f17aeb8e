import { Module } from '@nestjs/common';
import { LinkLookupModule } from '../link-lookup/link-lookup.module';
import { PagesModule } from '../pages.module';
import { ImportFileHandler } from './import-file';
import { ImportController } from './import.controller';

@Module({ imports: [LinkLookupModule, PagesModule], controllers: [ImportController], providers: [ImportFileHandler] })
export class ImportModule {}
