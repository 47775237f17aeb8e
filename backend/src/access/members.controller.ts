import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import type { Member } from '@domain/api/team';
import { Accounts } from '../identity/accounts';
import { Caller, Can } from '../platform/http/route-access';
import type { Actor } from './actor';
import { describeMembers } from './describe-members';
import { Memberships } from './memberships';
import { HandoverRequest, RoleRequest } from './team.dto';

@Controller('api/page')
export class MembersController {
  constructor(
    private readonly memberships: Memberships,
    private readonly accounts: Accounts,
  ) {}

  /** List the page's members, longest-standing first. */
  @Get('members')
  @Can('takePart')
  async list(@Caller() { pageId }: Actor): Promise<Member[]> {
    const members = await this.memberships.list({ pageId });
    const described = await describeMembers(this.accounts, members);
    return described.map((member, index) => ({ ...member, ownRole: members[index]?.ownRole ?? null }));
  }

  /** Change a member's role. It holds at once, for their keys too. */
  @Patch('members/:userId')
  @Can('manage')
  @HttpCode(204)
  setRole(@Caller() actor: Actor, @Param('userId') accountId: string, @Body() { role }: RoleRequest): Promise<void> {
    return this.memberships.change(actor, { type: 'SetRole', accountId, role });
  }

  /** Remove a member and their keys. An owner can remove anyone but the last owner, and anyone can leave. */
  @Delete('members/:userId')
  @Can('takePart')
  @HttpCode(204)
  remove(@Caller() actor: Actor, @Param('userId') accountId: string): Promise<void> {
    return this.memberships.change(actor, { type: 'Remove', accountId });
  }

  /** Make another member an owner, and yourself an editor. */
  @Post('handover')
  @Can('manage')
  @HttpCode(204)
  handOver(@Caller() actor: Actor, @Body() { userId }: HandoverRequest): Promise<void> {
    return this.memberships.change(actor, { type: 'HandOver', accountId: userId });
  }
}
