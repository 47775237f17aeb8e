import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import type { Actor, WorkspaceActor } from '@backend/access/actor';
import { Memberships, workspaceIdOf } from '@backend/access/memberships';
import { InvitationRequest } from '@backend/access/team.dto';
import { Workspaces } from '@backend/access/workspaces';
import { Accounts } from '@backend/identity/accounts';
import { Caller, Can, CanInWorkspace, SignedInOnly } from '@backend/platform/http/route-access';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { SCREENS } from '@domain/api/screens';
import { INVITATION_DAYS } from '@domain/api/team';
import type { PageInvitation, PageWorkspace } from '@domain/api/workspaces';
import { msg } from '@domain/messages/agency.generated';
import { Refusal } from '@domain/refusal';
import { Placements } from '../promotions/placements';

/** How a page joins and leaves a workspace that its owner need not be in. */
@Controller('api')
export class JoiningController {
  constructor(
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly workspaces: Workspaces,
    private readonly placements: Placements,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  /** Get a link with which owners put their pages into a workspace. It works for 7 days, while you are an owner. */
  @Post('workspaces/:id/page-invitation')
  @CanInWorkspace('manage')
  @HttpCode(200)
  invite(@Caller() { workspaceId, accountId }: WorkspaceActor): PageInvitation {
    const expiresAt = new Date(Date.now() + INVITATION_DAYS * 24 * 60 * 60_000);
    const token = sign(this.secrets.invitation, [workspaceId, accountId, expiresAt.getTime()].join('.'));
    // In the fragment, which stays out of proxies' logs.
    return {
      url: `${this.settings.publicUrl}${SCREENS.joinWorkspace}#token=${token}`,
      expiresAt: expiresAt.toISOString(),
    };
  }

  /** Say which workspace such a link is to. */
  @Post('workspaces/check-invitation')
  @SignedInOnly()
  @HttpCode(200)
  async check(@Body() { token }: InvitationRequest): Promise<PageWorkspace> {
    return this.named((await this.admitterIn(token)).workspaceId);
  }

  /** Read which workspace the page is in. */
  @Get('page/workspace')
  @Can('takePart')
  async show(@Caller() { pageId }: Actor): Promise<PageWorkspace> {
    return this.named(workspaceIdOf(await this.memberships.membersOfPage(pageId)));
  }

  /** Put the page into the workspace of such a link. */
  @Put('page/workspace')
  @Can('manage')
  @HttpCode(204)
  async join(@Caller() { pageId, accountId }: Actor, @Body() { token }: InvitationRequest): Promise<void> {
    await this.workspaces.addPage(await this.admitterIn(token), pageId, accountId);
  }

  /** Take the page out of its workspace. It keeps its history, subscribers and orders. */
  @Delete('page/workspace')
  @Can('manage')
  @HttpCode(204)
  async leave(@Caller() { pageId }: Actor): Promise<void> {
    const workspaceId = workspaceIdOf(await this.memberships.membersOfPage(pageId));
    if (workspaceId) await this.placements.leaveWorkspace(workspaceId, pageId);
  }

  private async named(id: string | undefined): Promise<PageWorkspace> {
    return { workspace: id ? { id, name: (await this.workspaces.byId(id)).name } : null };
  }

  private async admitterIn(token: string) {
    const [workspaceId = '', accountId = '', expiresAt] = unsign(this.secrets.invitation, token)?.split('.') ?? [];
    const isOwner = (await this.workspaces.roleOf(accountId, workspaceId)) === 'owner';
    if (Number(expiresAt) > Date.now() && isOwner && !(await this.accounts.byId(accountId))?.isBlocked)
      return { workspaceId, accountId };
    throw new Refusal('missing', 'invitation_not_found', msg.pageInvitationExpired());
  }
}
