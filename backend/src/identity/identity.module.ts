import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard, AccessTokenStrategy } from '../access/access-guard';
import { ApiKeys } from '../access/api-keys';
import { ApiKeysController } from '../access/api-keys.controller';
import { PagesModule } from '../pages/pages.module';
import { ReadModelsModule } from '../pages/read-models.module';
import { Mailer } from '../platform/mailer';
import { RegisterHandler } from '../sign-up/register';
import { AccessTokens } from './access-tokens';
import { AccountLinks } from './account-links';
import { AccountMail } from './account-mail';
import { Accounts } from './accounts';
import { AssistantController } from './assistant.controller';
import { AuthController } from './auth.controller';
import { BrowserSessions } from './browser-sessions';
import { Confirmation } from './confirmation';
import { GetUserHandler } from './get-user';
import { PasswordChanges } from './password-changes';
import { PasswordCheck } from './password-check';
import { RecoveryController } from './recovery.controller';
import { SessionCookies } from './session-cookies';
import { Sessions } from './sessions';
import { SignInHandler } from './sign-in';

@Module({
  imports: [PagesModule, ReadModelsModule],
  controllers: [ApiKeysController, AssistantController, AuthController, RecoveryController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    AccessTokens,
    AccessTokenStrategy,
    AccountLinks,
    AccountMail,
    Accounts,
    ApiKeys,
    BrowserSessions,
    Confirmation,
    GetUserHandler,
    Mailer,
    PasswordChanges,
    PasswordCheck,
    RegisterHandler,
    SessionCookies,
    Sessions,
    SignInHandler,
  ],
  exports: [AccessTokens, AccountLinks, Accounts, ApiKeys, PasswordChanges, PasswordCheck, SessionCookies, Sessions],
})
export class AccountsModule {}
