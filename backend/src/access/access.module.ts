import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { IdentityModule } from '../identity/identity.module';
import { AccessGuard } from './access-guard';
import { ApiKeys } from './api-keys';
import { ApiKeysController } from './api-keys.controller';
import { InvitationMail } from './invitation-mail';
import { Invitations } from './invitations';
import { InvitationsController } from './invitations.controller';
import { MembersController } from './members.controller';
import { Memberships } from './memberships';
import { OptionalSignIn } from './optional-sign-in';
import { OwnerMail } from './owner-mail';
import { Workspaces } from './workspaces';

@Module({
  imports: [IdentityModule],
  controllers: [ApiKeysController, InvitationsController, MembersController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    ApiKeys,
    InvitationMail,
    Invitations,
    Memberships,
    OptionalSignIn,
    OwnerMail,
    Workspaces,
  ],
  exports: [IdentityModule, ApiKeys, Invitations, Memberships, OptionalSignIn, OwnerMail, Workspaces],
})
export class AccessModule {}
