import { Body, Controller, Delete, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { SocialLinkView } from '@domain/api/page';
import type { PageCommand } from '@domain/page/commands';
import { linkIn } from '@domain/page/page-view';
import { idFor } from '../access/action-ids';
import type { Actor } from '../access/actor';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import { AddSocialLinkRequest, ReorderRequest, UpdateSocialLinkRequest } from './links.dto';

const list = 'socialLinks';

@Controller('api/social-links')
@AlsoOnDraft()
@Can('edit')
export class SocialLinksController {
  constructor(private readonly commands: CommandBus) {}

  /** Add a social link at the end. Resending an id adds nothing. */
  @Post()
  async add(
    @Caller() actor: Actor,
    @Body() { id = idFor(actor), ...fields }: AddSocialLinkRequest,
  ): Promise<SocialLinkView> {
    return linkIn(await this.send(actor, { type: 'AddSocialLink', link: { ...fields, id } }), id);
  }

  /** Put the social links in a new order. */
  @Put('order')
  reorder(@Caller() actor: Actor, @Body() { ids }: ReorderRequest): Promise<SocialLinkView[]> {
    return this.send(actor, { type: 'ReorderLinks', list, linkIds: ids });
  }

  /** Edit, hide or show a social link. */
  @Patch(':id')
  async update(
    @Caller() actor: Actor,
    @Param('id') linkId: string,
    @Body() { expected, ...changes }: UpdateSocialLinkRequest,
  ): Promise<SocialLinkView> {
    return linkIn(await this.send(actor, { type: 'UpdateSocialLink', linkId, changes, expected }), linkId);
  }

  /** Delete a social link. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@Caller() actor: Actor, @Param('id') linkId: string): Promise<void> {
    await this.send(actor, { type: 'RemoveItem', list, linkId });
  }

  /** Undo one of the last 20 deletions. It keeps its place and its clicks. */
  @Post(':id/restore')
  @HttpCode(200)
  async restore(@Caller() actor: Actor, @Param('id') linkId: string): Promise<SocialLinkView> {
    return linkIn(await this.send(actor, { type: 'RestoreItem', list, linkId }), linkId);
  }

  private async send(actor: Actor, command: PageCommand): Promise<SocialLinkView[]> {
    return (await this.commands.execute(new ChangePage(actor, command)))[list];
  }
}
