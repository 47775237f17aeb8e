import { Body, Controller, Delete, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { LinkView } from '@domain/api/page';
import type { PageCommand } from '@domain/page/commands';
import { newBlockFor } from '@domain/page/link';
import { linkIn } from '@domain/page/page-view';
import { idFor } from '../access/action-ids';
import type { Actor } from '../access/actor';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import { AddLinkRequest, ReorderRequest, UpdateLinkRequest } from './links.dto';

const list = 'links';

/** The links and headings among the blocks. */
@Controller('api/links')
@AlsoOnDraft()
@Can('edit')
export class LinksController {
  constructor(private readonly commands: CommandBus) {}

  /** Add a link at the end. Resending an id adds nothing. */
  @Post()
  async add(@Caller() actor: Actor, @Body() { id = idFor(actor), ...fields }: AddLinkRequest): Promise<LinkView> {
    return linkIn(await this.send(actor, { type: 'AddBlock', block: newBlockFor({ ...fields, id }) }), id);
  }

  /** Put the links in a new order. */
  @Put('order')
  reorder(@Caller() actor: Actor, @Body() { ids }: ReorderRequest): Promise<LinkView[]> {
    return this.send(actor, { type: 'ReorderLinks', list, linkIds: ids });
  }

  /** Edit, hide or show a link. */
  @Patch(':id')
  async update(
    @Caller() actor: Actor,
    @Param('id') linkId: string,
    @Body() { expected, ...changes }: UpdateLinkRequest,
  ): Promise<LinkView> {
    return linkIn(await this.send(actor, { type: 'UpdateLink', linkId, changes, expected }), linkId);
  }

  /** Delete a link. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@Caller() actor: Actor, @Param('id') linkId: string): Promise<void> {
    await this.send(actor, { type: 'RemoveItem', list, linkId });
  }

  /** Undo one of the last 20 deletions. It keeps its place and its clicks. */
  @Post(':id/restore')
  @HttpCode(200)
  async restore(@Caller() actor: Actor, @Param('id') linkId: string): Promise<LinkView> {
    return linkIn(await this.send(actor, { type: 'RestoreItem', list, linkId }), linkId);
  }

  private async send(actor: Actor, command: PageCommand): Promise<LinkView[]> {
    return (await this.commands.execute(new ChangePage(actor, command)))[list];
  }
}
