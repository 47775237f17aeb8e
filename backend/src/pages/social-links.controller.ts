import { Body, Controller, Delete, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { linkIn } from '../../../domain/page/page-view';
import { idFor } from '../access/action-ids';
import type { Actor } from '../access/actor';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import { AddSocialLinkRequest, ReorderRequest, type SocialLinkBody, UpdateSocialLinkRequest } from './links.dto';

const list = 'socialLinks';

@Controller('api/social-links')
@AlsoOnDraft()
@Can('edit')
export class SocialLinksController {
  constructor(private readonly commands: CommandBus) {}

  /** Add a social link at the end. Resending an id adds nothing. */
  @Post()
  async add(@Caller() actor: Actor, @Body() request: AddSocialLinkRequest): Promise<SocialLinkBody> {
    const link = { ...request, id: request.id ?? idFor(actor) };
    const page = await this.commands.execute(new ChangePage(actor, { type: 'AddSocialLink', link }));
    return linkIn(page[list], link.id);
  }

  /** Put the social links in a new order. */
  @Put('order')
  async reorder(@Caller() actor: Actor, @Body() { ids }: ReorderRequest): Promise<SocialLinkBody[]> {
    const page = await this.commands.execute(new ChangePage(actor, { type: 'ReorderLinks', list, linkIds: ids }));
    return page[list];
  }

  /** Edit, hide or show a social link. */
  @Patch(':id')
  async update(
    @Caller() actor: Actor,
    @Param('id') linkId: string,
    @Body() { expected, ...changes }: UpdateSocialLinkRequest,
  ): Promise<SocialLinkBody> {
    const page = await this.commands.execute(
      new ChangePage(actor, { type: 'UpdateSocialLink', linkId, changes, expected }),
    );
    return linkIn(page[list], linkId);
  }

  /** Delete a social link. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@Caller() actor: Actor, @Param('id') linkId: string): Promise<void> {
    await this.commands.execute(new ChangePage(actor, { type: 'RemoveItem', list, linkId }));
  }

  /** Undo one of the last 20 deletions. The social link keeps its place and its clicks. */
  @Post(':id/restore')
  @HttpCode(200)
  async restore(@Caller() actor: Actor, @Param('id') linkId: string): Promise<SocialLinkBody> {
    const page = await this.commands.execute(new ChangePage(actor, { type: 'RestoreItem', list, linkId }));
    return linkIn(page[list], linkId);
  }
}
