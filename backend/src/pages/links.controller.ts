import { Body, Controller, Delete, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import { Caller } from '../access/access-guard';
import type { Editor } from '../access/actor';
import { idFor } from './action-ids';
import { AddLinkRequest, ReorderRequest, UpdateLinkRequest, type LinkBody } from './links.dto';
import { linkIn, PageEditing } from './page-editing';

const list = 'links';

@Controller('api/links')
@ApiBearerAuth()
export class LinksController {
  constructor(private readonly editing: PageEditing) {}

  /** Add a link at the end. Resending an id adds nothing. */
  @Post()
  async add(@Caller() editor: Editor, @Body() request: AddLinkRequest): Promise<LinkBody> {
    const link = { ...request, id: request.id ?? idFor(editor) };
    const page = await this.editing.send(editor, { type: 'AddLink', link });
    return linkIn(page[list], link.id);
  }

  /** Put the links in a new order. */
  @Put('order')
  async reorder(@Caller() editor: Editor, @Body() { ids }: ReorderRequest): Promise<LinkBody[]> {
    const page = await this.editing.send(editor, { type: 'ReorderLinks', list, linkIds: ids });
    return page[list];
  }

  /** Edit, hide or show a link. */
  @Patch(':id')
  async update(
    @Caller() editor: Editor,
    @Param('id') linkId: string,
    @Body() changes: UpdateLinkRequest,
  ): Promise<LinkBody> {
    const page = await this.editing.send(editor, { type: 'UpdateLink', linkId, changes });
    return linkIn(page[list], linkId);
  }

  /** Delete a link. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@Caller() editor: Editor, @Param('id') linkId: string): Promise<void> {
    await this.editing.send(editor, { type: 'RemoveLink', list, linkId });
  }

  /** Undo one of the last 20 deletions. The link keeps its place and its clicks. */
  @Post(':id/restore')
  @HttpCode(200)
  async restore(@Caller() editor: Editor, @Param('id') linkId: string): Promise<LinkBody> {
    const page = await this.editing.send(editor, { type: 'RestoreLink', list, linkId });
    return linkIn(page[list], linkId);
  }
}
