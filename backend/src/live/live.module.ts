import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ReadModelsModule } from '../read-models/read-models.module';
import { LiveGateway } from './live.gateway';

@Module({ imports: [AccountsModule, ReadModelsModule], providers: [LiveGateway], exports: [LiveGateway] })
export class LiveModule {}
