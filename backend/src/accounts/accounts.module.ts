import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { PagesModule } from '../pages/pages.module';
import { ReadModelsModule } from '../read-models/read-models.module';
import { AccessGuard, AccessTokenStrategy } from './access';
import { AccessTokens } from './access-tokens';
import { Accounts } from './accounts';
import { AuthController } from './auth.controller';
import { BrowserSessions } from './browser-sessions';
import { GetUserHandler } from './get-user';
import { PasswordCheck } from './password-check';
import { RegisterHandler } from './register';
import { SessionCookies } from './session-cookies';
import { Sessions } from './sessions';
import { SignInHandler } from './sign-in';

@Module({
  imports: [PagesModule, ReadModelsModule],
  controllers: [AuthController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    AccessTokens,
    AccessTokenStrategy,
    Accounts,
    BrowserSessions,
    GetUserHandler,
    PasswordCheck,
    RegisterHandler,
    SessionCookies,
    Sessions,
    SignInHandler,
  ],
  exports: [AccessTokens, SessionCookies, Sessions],
})
export class AccountsModule {}
