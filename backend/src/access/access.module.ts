import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { IdentityModule } from '../identity/identity.module';
import { AccessGuard } from './access-guard';
import { ApiKeys } from './api-keys';
import { ApiKeysController } from './api-keys.controller';

@Module({
  imports: [IdentityModule],
  controllers: [ApiKeysController],
  providers: [{ provide: APP_GUARD, useClass: AccessGuard }, ApiKeys],
  exports: [IdentityModule, ApiKeys],
})
export class AccessModule {}
