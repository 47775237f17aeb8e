import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import type { Invitation, Joined, NewInvitation } from '@domain/api/team';
import type { SignedInCaller } from '../identity/sessions/access-token-strategy';
import { Caller, Can, SignedInOnly } from '../platform/http/route-access';
import type { Actor } from './actor';
import { Invitations } from './invitations';
import { InvitationRequest, InviteRequest } from './team.dto';

@Controller('api')
export class InvitationsController {
  constructor(private readonly invitations: Invitations) {}

  /** List the page's open invitations. */
  @Get('page/invitations')
  @Can('manage')
  list(@Caller() actor: Actor): Promise<Invitation[]> {
    return this.invitations.list(actor);
  }

  /** Invite someone. The link works once, for 7 days, and while you are an owner. */
  @Post('page/invitations')
  @Can('manage')
  create(@Caller() actor: Actor, @Body() { role, email }: InviteRequest): Promise<NewInvitation> {
    return this.invitations.create(actor, role, email);
  }

  /** Withdraw an invitation. Repeating this is safe. */
  @Delete('page/invitations/:id')
  @Can('manage')
  @HttpCode(204)
  withdraw(@Caller() actor: Actor, @Param('id') id: string): Promise<void> {
    return this.invitations.withdraw(actor, id);
  }

  /** Join a page's team, or a workspace. */
  @Post('invitations/accept')
  @SignedInOnly()
  @HttpCode(200)
  accept(@Caller() caller: SignedInCaller, @Body() { token }: InvitationRequest): Promise<Joined> {
    return this.invitations.accept(token, caller);
  }
}
