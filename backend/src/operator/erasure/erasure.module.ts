import { Module } from '@nestjs/common';
import { AccountsModule } from '../../identity/identity.module';
import { PicturesModule } from '../../pages/pictures/pictures.module';
import { ReadModelsModule } from '../../pages/read-models.module';
import { AccountController } from './account.controller';
import { Erasure } from './erasure';
import { MyData } from './my-data';

@Module({
  imports: [AccountsModule, PicturesModule, ReadModelsModule],
  controllers: [AccountController],
  providers: [Erasure, MyData],
})
export class ErasureModule {}
