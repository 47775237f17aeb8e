import { Body, Controller, Delete, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import { Caller } from '../access/access-guard';
import type { Editor } from '../access/actor';
import { idFor } from './action-ids';
import { AddSocialLinkRequest, ReorderRequest, UpdateSocialLinkRequest, type SocialLinkBody } from './links.dto';
import { linkIn, PageEditing } from './page-editing';

const list = 'socialLinks';

@Controller('api/social-links')
@ApiBearerAuth()
export class SocialLinksController {
  constructor(private readonly editing: PageEditing) {}

  /** Add a social link at the end. Resending an id adds nothing. */
  @Post()
  async add(@Caller() editor: Editor, @Body() request: AddSocialLinkRequest): Promise<SocialLinkBody> {
    const link = { ...request, id: request.id ?? idFor(editor) };
    const page = await this.editing.send(editor, { type: 'AddSocialLink', link });
    return linkIn(page[list], link.id);
  }

  /** Put the social links in a new order. */
  @Put('order')
  async reorder(@Caller() editor: Editor, @Body() { ids }: ReorderRequest): Promise<SocialLinkBody[]> {
    const page = await this.editing.send(editor, { type: 'ReorderLinks', list, linkIds: ids });
    return page[list];
  }

  /** Edit, hide or show a social link. */
  @Patch(':id')
  async update(
    @Caller() editor: Editor,
    @Param('id') linkId: string,
    @Body() changes: UpdateSocialLinkRequest,
  ): Promise<SocialLinkBody> {
    const page = await this.editing.send(editor, { type: 'UpdateSocialLink', linkId, changes });
    return linkIn(page[list], linkId);
  }

  /** Delete a social link. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@Caller() editor: Editor, @Param('id') linkId: string): Promise<void> {
    await this.editing.send(editor, { type: 'RemoveLink', list, linkId });
  }

  /** Undo one of the last 20 deletions. The social link keeps its place and its clicks. */
  @Post(':id/restore')
  @HttpCode(200)
  async restore(@Caller() editor: Editor, @Param('id') linkId: string): Promise<SocialLinkBody> {
    const page = await this.editing.send(editor, { type: 'RestoreLink', list, linkId });
    return linkIn(page[list], linkId);
  }
}
