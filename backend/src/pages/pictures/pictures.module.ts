import { Module } from '@nestjs/common';
import { Pictures } from './pictures';

@Module({ providers: [Pictures], exports: [Pictures] })
export class PicturesModule {}
