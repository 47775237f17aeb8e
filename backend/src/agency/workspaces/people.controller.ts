import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import type { WorkspaceActor } from '@backend/access/actor';
import { describeMembers } from '@backend/access/describe-members';
import { Invitations } from '@backend/access/invitations';
import { Memberships } from '@backend/access/memberships';
import { InviteRequest, RoleRequest } from '@backend/access/team.dto';
import { Workspaces } from '@backend/access/workspaces';
import { Accounts } from '@backend/identity/accounts';
import { Caller, CanInWorkspace } from '@backend/platform/http/route-access';
import type { Invitation, NewInvitation } from '@domain/api/team';
import type { WorkspaceMember } from '@domain/api/workspaces';

@Controller('api/workspaces/:id')
export class PeopleController {
  constructor(
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly workspaces: Workspaces,
    private readonly invitations: Invitations,
  ) {}

  /** List a workspace's people, longest-standing first. */
  @Get('members')
  @CanInWorkspace('takePart')
  async list(@Caller() { workspaceId }: WorkspaceActor): Promise<WorkspaceMember[]> {
    const people = await describeMembers(this.accounts, await this.workspaces.peopleIn(workspaceId));
    const inOwnTeams = await this.memberships.list({ workspaceId, role: { $exists: true } });
    return people.map((person) => ({
      ...person,
      ownPages: inOwnTeams.filter(({ accountId }) => accountId === person.userId).length,
    }));
  }

  /** Change someone's role, on all of the workspace's pages at once. */
  @Patch('members/:userId')
  @CanInWorkspace('manage')
  @HttpCode(204)
  setRole(
    @Caller() actor: WorkspaceActor,
    @Param('userId') userId: string,
    @Body() { role }: RoleRequest,
  ): Promise<void> {
    return this.workspaces.setRole(actor, userId, role);
  }

  /** Remove someone, with their keys, sockets and draft links on every page. Anyone but the last owner can leave. */
  @Delete('members/:userId')
  @CanInWorkspace('takePart')
  @HttpCode(204)
  remove(@Caller() actor: WorkspaceActor, @Param('userId') userId: string): Promise<void> {
    return this.workspaces.setRole(actor, userId, undefined);
  }

  /** List a workspace's open invitations. */
  @Get('invitations')
  @CanInWorkspace('manage')
  invited(@Caller() actor: WorkspaceActor): Promise<Invitation[]> {
    return this.invitations.list(actor);
  }

  /** Invite someone to a workspace. The link works as a page's does. */
  @Post('invitations')
  @CanInWorkspace('manage')
  invite(@Caller() actor: WorkspaceActor, @Body() { role, email }: InviteRequest): Promise<NewInvitation> {
    return this.invitations.create(actor, role, email);
  }

  /** Withdraw an invitation to a workspace. Repeating this is safe. */
  @Delete('invitations/:invitationId')
  @CanInWorkspace('manage')
  @HttpCode(204)
  withdraw(@Caller() actor: WorkspaceActor, @Param('invitationId') id: string): Promise<void> {
    return this.invitations.withdraw(actor, id);
  }
}
