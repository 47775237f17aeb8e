import { Body, Controller, Get, Patch, Put } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiBearerAuth } from '@nestjs/swagger';
import { Caller } from '../access/access-guard';
import type { Editor } from '../access/actor';
import { GetPage } from './get-page';
import { PageEditing } from './page-editing';
import { ChangePictureRequest, UpdatePageRequest, type PageBody } from './page.dto';

@Controller('api/page')
@ApiBearerAuth()
export class PageController {
  constructor(
    private readonly queries: QueryBus,
    private readonly editing: PageEditing,
  ) {}

  /** Read your page, hidden links included. */
  @Get()
  get(@Caller() { pageId }: Editor): Promise<PageBody> {
    return this.queries.execute(new GetPage(pageId));
  }

  /** Change your profile or settings, or publish or unpublish. All of it happens, or none. */
  @Patch()
  update(@Caller() editor: Editor, @Body() changes: UpdatePageRequest): Promise<PageBody> {
    return this.editing.send(editor, { type: 'UpdatePage', changes });
  }

  /** Set or remove your profile picture. */
  @Put('picture')
  changePicture(@Caller() editor: Editor, @Body() { pictureId }: ChangePictureRequest): Promise<PageBody> {
    return this.editing.send(editor, { type: 'ChangePicture', pictureId });
  }
}
