import { Module } from '@nestjs/common';
import { AccessTokenStrategy } from './access-token-strategy';
import { AccessTokens } from './access-tokens';
import { AccountLinks } from './account-links';
import { AccountMail } from './account-mail';
import { Accounts } from './accounts';
import { AssistantController } from './assistant.controller';
import { AuthController } from './auth.controller';
import { BrowserSessions } from './browser-sessions';
import { Confirmation } from './confirmation';
import { PasswordChanges } from './password-changes';
import { PasswordCheck } from './password-check';
import { RecoveryController } from './recovery.controller';
import { SessionCookies } from './session-cookies';
import { Sessions } from './sessions';

const shared = [
  AccessTokens,
  AccountLinks,
  Accounts,
  BrowserSessions,
  Confirmation,
  PasswordChanges,
  PasswordCheck,
  SessionCookies,
  Sessions,
];

@Module({
  controllers: [AssistantController, AuthController, RecoveryController],
  providers: [...shared, AccessTokenStrategy, AccountMail],
  exports: shared,
})
export class IdentityModule {}
