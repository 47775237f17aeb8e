import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { PicturesModule } from '../pictures/pictures.module';
import { ReadModelsModule } from '../read-models/read-models.module';
import { AccountController } from './account.controller';
import { Erasure } from './erasure';
import { MyData } from './my-data';

@Module({
  imports: [AccountsModule, PicturesModule, ReadModelsModule],
  controllers: [AccountController],
  providers: [Erasure, MyData],
})
export class ErasureModule {}
