import type { FileHandle } from 'node:fs/promises';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import type { WorkspaceActor } from '@backend/access/actor';
import { Workspaces } from '@backend/access/workspaces';
import { decodeLogo } from '@backend/pages/pictures/decode-logo';
import { FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, CanInWorkspace } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { NO_BRAND, parseBrandKit } from '@domain/agency/brand-kit';
import type { Brand, LookResult } from '@domain/api/workspaces';
import { LIMITS } from '@domain/limits';
import { Looks } from './looks';
import { BrandKitRequest, LookRequest, UndoLookRequest } from './workspaces.dto';

@Controller('api/workspaces/:id')
export class BrandController {
  private readonly heavyRequests: RateLimit;

  constructor(
    private readonly workspaces: Workspaces,
    private readonly looks: Looks,
    settings: Settings,
  ) {
    this.heavyRequests = new RateLimit(settings, { count: 120, perMinutes: 15 });
  }

  /** Read a workspace's brand kit. */
  @Get('brand')
  @CanInWorkspace('read')
  async show(@Caller() { workspaceId }: WorkspaceActor): Promise<Brand> {
    const { brand = NO_BRAND, logo } = await this.workspaces.byId(workspaceId);
    return { ...brand, logo: logo ? `data:image/webp;base64,${logo.toString('base64')}` : null };
  }

  /** Set its colours and fonts. No page changes until it is applied. */
  @Put('brand')
  @CanInWorkspace('edit')
  @HttpCode(204)
  set(@Caller() { workspaceId }: WorkspaceActor, @Body() request: BrandKitRequest): Promise<void> {
    return this.workspaces.update(workspaceId, { brand: parseBrandKit(request) });
  }

  /** Set its logo. */
  @Put('logo')
  @CanInWorkspace('edit')
  @HttpCode(204)
  @TakesFile(LIMITS.pictureBytes)
  async setLogo(@Caller() { workspaceId, accountId }: WorkspaceActor, @FileOnDisk() file: FileHandle): Promise<void> {
    await this.heavyRequests.take(accountId);
    await this.workspaces.update(workspaceId, { logo: await decodeLogo(workspaceId, file) });
  }

  /** Remove its logo. Pages that have it keep it. */
  @Delete('logo')
  @CanInWorkspace('edit')
  @HttpCode(204)
  removeLogo(@Caller() { workspaceId }: WorkspaceActor): Promise<void> {
    return this.workspaces.removeLogo(workspaceId);
  }

  /** Give pages the brand kit, or a template's look and blocks. Send an `Idempotency-Key` to be able to undo it. */
  @Post('look')
  @CanInWorkspace('edit')
  @HttpCode(200)
  async apply(@Caller() actor: WorkspaceActor, @Body() request: LookRequest): Promise<LookResult> {
    await this.heavyRequests.take(actor.accountId);
    return { problems: await this.looks.apply(actor, request) };
  }

  /** Take that back, except for what has been changed again since. */
  @Post('look/undo')
  @CanInWorkspace('edit')
  @HttpCode(200)
  async undo(@Caller() actor: WorkspaceActor, @Body() request: UndoLookRequest): Promise<LookResult> {
    await this.heavyRequests.take(actor.accountId);
    return { problems: await this.looks.undo(actor, request) };
  }
}
