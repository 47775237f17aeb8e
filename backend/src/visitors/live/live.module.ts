import { Module } from '@nestjs/common';
import { AccountsModule } from '../../identity/identity.module';
import { ReadModelsModule } from '../../pages/read-models.module';
import { LiveGateway } from './live.gateway';

@Module({ imports: [AccountsModule, ReadModelsModule], providers: [LiveGateway], exports: [LiveGateway] })
export class LiveModule {}
