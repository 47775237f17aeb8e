import { Module } from '@nestjs/common';
import { Accounts } from './accounts';
import { AssistantController } from './assistant.controller';
import { AuthController } from './auth.controller';
import { Captcha } from './captcha';
import { CodesController } from './codes/codes.controller';
import { OneTimeCodes } from './codes/one-time-codes';
import { Sms } from './codes/sms';
import { AccountCredentials } from './credentials';
import { ExternalSignInController } from './external/external.controller';
import { SingleSignOn } from './external/single-sign-on';
import { Solana } from './external/solana';
import { Factors } from './factors/factors';
import { FactorsController } from './factors/factors.controller';
import { LanguageController } from './language.controller';
import { AccountLinks } from './links/account-links';
import { Confirmation } from './links/confirmation';
import { LinkMail } from './links/link-mail';
import { RecoveryController } from './links/recovery.controller';
import { Messenger } from './messenger';
import { Passkeys } from './passkeys/passkeys';
import { PasskeysController } from './passkeys/passkeys.controller';
import { PasswordChanges } from './passwords/password-changes';
import { PasswordCheck } from './passwords/password-check';
import { SecurityNotices } from './security-notices';
import { EmailChanges } from './security/email-changes';
import { EmailController } from './security/email.controller';
import { IdentitiesController } from './security/identities.controller';
import { ReauthenticateController } from './security/reauthenticate.controller';
import { Reauthentication } from './security/reauthentication';
import { WaysIn } from './security/ways-in';
import { AccessTokenStrategy } from './sessions/access-token-strategy';
import { AccessTokens } from './sessions/access-tokens';
import { BrowserSessions } from './sessions/browser-sessions';
import { DevicesController } from './sessions/devices.controller';
import { KeySetController } from './sessions/key-set.controller';
import { KnownBrowsers } from './sessions/known-browsers';
import { SessionCookies } from './sessions/session-cookies';
import { Sessions } from './sessions/sessions';
import { SignInGate } from './sign-in-gate';
import { Tickets } from './tickets';

const shared = [
  AccessTokens,
  AccountCredentials,
  AccountLinks,
  Accounts,
  Captcha,
  Confirmation,
  EmailChanges,
  Factors,
  LinkMail,
  OneTimeCodes,
  PasswordChanges,
  Reauthentication,
  SecurityNotices,
  SessionCookies,
  Sessions,
  SignInGate,
  Tickets,
];

@Module({
  controllers: [
    AssistantController,
    AuthController,
    CodesController,
    DevicesController,
    EmailController,
    ExternalSignInController,
    FactorsController,
    IdentitiesController,
    KeySetController,
    LanguageController,
    PasskeysController,
    ReauthenticateController,
    RecoveryController,
  ],
  providers: [
    ...shared,
    AccessTokenStrategy,
    BrowserSessions,
    KnownBrowsers,
    Messenger,
    Passkeys,
    PasswordCheck,
    SingleSignOn,
    Sms,
    Solana,
    WaysIn,
  ],
  exports: shared,
})
export class IdentityModule {}
