import { Body, Controller, Get, Patch, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { PageView, TargetClicks } from '@domain/api/page';
import type { Actor } from '../access/actor';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import { GetPage } from './get-page';
import { LinkClicks } from './link-clicks';
import { ChangePictureRequest, UpdatePageRequest } from './page.dto';

@Controller('api/page')
@AlsoOnDraft()
export class PageController {
  constructor(
    private readonly queries: QueryBus,
    private readonly commands: CommandBus,
    private readonly linkClicks: LinkClicks,
  ) {}

  /** Read your page, hidden links included. */
  @Get()
  @Can('read')
  get(@Caller() { pageId, onDraft, language }: Actor): Promise<PageView> {
    return this.queries.execute(new GetPage(pageId, language, { onDraft }));
  }

  /** Read the all-time clicks of each link, and of each counted part of a block. */
  @Get('clicks')
  @Can('read')
  async clicks(@Caller() { pageId }: Actor): Promise<TargetClicks[]> {
    return [...(await this.linkClicks.exact(pageId))].map(([id, clicks]) => ({ id, clicks }));
  }

  /** Change your profile or settings, or publish or unpublish. All of it happens, or none. */
  @Patch()
  @Can('edit')
  update(@Caller() actor: Actor, @Body() { expected, ...changes }: UpdatePageRequest): Promise<PageView> {
    return this.commands.execute(new ChangePage(actor, { type: 'UpdatePage', changes, expected }));
  }

  /** Set or remove your profile picture. */
  @Put('picture')
  @Can('edit')
  changePicture(@Caller() actor: Actor, @Body() { pictureId }: ChangePictureRequest): Promise<PageView> {
    return this.commands.execute(new ChangePage(actor, { type: 'ChangePicture', pictureId }));
  }
}
