import { Module } from '@nestjs/common';
import { PagesModule } from '../pages.module';
import { PicturesController } from './pictures.controller';
import { PicturesModule } from './pictures.module';
import { UploadPictureHandler } from './upload-picture';
import { Uploads } from './uploads';

/** Apart from `PicturesModule`, as this needs pages, and pages need that. */
@Module({
  imports: [PagesModule, PicturesModule],
  controllers: [PicturesController],
  providers: [Uploads, UploadPictureHandler],
})
export class UploadsModule {}
