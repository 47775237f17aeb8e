import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import { Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import type { WorkspaceActor } from '@backend/access/actor';
import { Workspaces } from '@backend/access/workspaces';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import { inTransaction } from '@backend/platform/database';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, CanInWorkspace, SignedInOnly } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { parseName, promotionState } from '@domain/agency/promotion';
import type { Workspace } from '@domain/api/workspaces';
import { msg } from '@domain/messages/agency.generated';
import { Refusal } from '@domain/refusal';
import { Placements } from '../promotions/placements';
import { placementsIn, promotionsIn } from '../promotions/promotion';
import { WorkspacePageRequest, WorkspaceRequest } from './workspaces.dto';

@Controller('api/workspaces')
export class WorkspacesController {
  private readonly creations: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly workspaces: Workspaces,
    private readonly placements: Placements,
    settings: Settings,
  ) {
    this.creations = new RateLimit(settings, { count: 60, perMinutes: 60 });
  }

  /** List the workspaces that you are in. `GET /api/pages` says which pages each holds. */
  @Get()
  @SignedInOnly()
  list(@Caller() { accountId }: SignedInCaller): Promise<Workspace[]> {
    return this.workspaces.listFor(accountId);
  }

  /** Make an empty workspace, which you own. */
  @Post()
  @SignedInOnly()
  async create(
    @Caller() { accountId, actionId }: SignedInCaller,
    @Body() request: WorkspaceRequest,
  ): Promise<Workspace> {
    const [id, name] = [idFor({ accountId, actionId, pageId: 'workspace' }), parseName(request.name)];
    await this.creations.take(accountId);
    await this.workspaces.create({ workspaceId: id, accountId }, name);
    return { id, name, role: 'owner' };
  }

  /** Rename a workspace. */
  @Patch(':id')
  @CanInWorkspace('manage')
  @HttpCode(204)
  rename(@Param('id') id: string, @Body() { name }: WorkspaceRequest): Promise<void> {
    return this.workspaces.update(id, { name: parseName(name) });
  }

  /** Delete a workspace, with its brand kit and past promotions. Its pages stay, with their own teams. */
  @Delete(':id')
  @CanInWorkspace('manage')
  @HttpCode(204)
  dissolve(@Caller() actor: WorkspaceActor, @Param('id') holderId: string): Promise<void> {
    return inTransaction(this.db, async (session) => {
      await this.workspaces.recheck(actor, 'manage', session);
      const promotions = await promotionsIn(this.db).find({ holderId }, { session }).toArray();
      const isPending = await placementsIn(this.db).findOne({ holderId, dueAt: { $exists: true } }, { session });
      // Nothing would take it off the pages.
      if (isPending ?? promotions.some((promotion) => promotionState(promotion, Date.now()) === 'running'))
        throw new Refusal('conflict', 'promotion_running', msg.withdrawAllFirst());
      await this.workspaces.dissolve(holderId, session);
    });
  }

  /** Put a page that you own into a workspace, whose people then have their roles on it. Its own team stays. */
  @Post(':id/pages')
  @CanInWorkspace('edit')
  async addPage(
    @Caller() actor: WorkspaceActor,
    @Body() { pageId }: WorkspacePageRequest,
  ): Promise<{ pageId: string }> {
    await this.workspaces.addPage(actor, pageId, actor.accountId);
    return { pageId };
  }

  /** Take a page out of a workspace. It keeps its history, subscribers and orders. */
  @Delete(':id/pages/:pageId')
  @CanInWorkspace('manage')
  @HttpCode(204)
  removePage(@Param('id') id: string, @Param('pageId') pageId: string): Promise<void> {
    return this.placements.leaveWorkspace(id, pageId);
  }
}
