import { Body, Controller, Get, Patch, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Actor } from '../access/actor';
import { Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import { GetPage } from './get-page';
import { ChangePictureRequest, type PageBody, UpdatePageRequest } from './page.dto';

@Controller('api/page')
export class PageController {
  constructor(
    private readonly queries: QueryBus,
    private readonly commands: CommandBus,
  ) {}

  /** Read your page, hidden links included. */
  @Get()
  @Can('read')
  get(@Caller() { pageId }: Actor): Promise<PageBody> {
    return this.queries.execute(new GetPage(pageId));
  }

  /** Change your profile or settings, or publish or unpublish. All of it happens, or none. */
  @Patch()
  @Can('edit')
  update(@Caller() actor: Actor, @Body() { expected, ...changes }: UpdatePageRequest): Promise<PageBody> {
    return this.commands.execute(new ChangePage(actor, { type: 'UpdatePage', changes, expected }));
  }

  /** Set or remove your profile picture. */
  @Put('picture')
  @Can('edit')
  changePicture(@Caller() actor: Actor, @Body() { pictureId }: ChangePictureRequest): Promise<PageBody> {
    return this.commands.execute(new ChangePage(actor, { type: 'ChangePicture', pictureId }));
  }
}
