import { Module } from '@nestjs/common';
import { Pictures } from './pictures';
import { PicturesController } from './pictures.controller';
import { UploadPictureHandler } from './upload-picture';

@Module({ controllers: [PicturesController], providers: [Pictures, UploadPictureHandler], exports: [Pictures] })
export class PicturesModule {}
