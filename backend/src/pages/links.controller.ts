import { Body, Controller, Delete, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { linkIn } from '../../../domain/page/page-view';
import { idFor } from '../access/action-ids';
import type { Actor } from '../access/actor';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import { AddLinkRequest, type LinkBody, ReorderRequest, UpdateLinkRequest } from './links.dto';

const list = 'links';

@Controller('api/links')
@AlsoOnDraft()
@Can('edit')
export class LinksController {
  constructor(private readonly commands: CommandBus) {}

  /** Add a link at the end. Resending an id adds nothing. */
  @Post()
  async add(@Caller() actor: Actor, @Body() request: AddLinkRequest): Promise<LinkBody> {
    const link = { ...request, id: request.id ?? idFor(actor) };
    const page = await this.commands.execute(new ChangePage(actor, { type: 'AddLink', link }));
    return linkIn(page[list], link.id);
  }

  /** Put the links in a new order. */
  @Put('order')
  async reorder(@Caller() actor: Actor, @Body() { ids }: ReorderRequest): Promise<LinkBody[]> {
    const page = await this.commands.execute(new ChangePage(actor, { type: 'ReorderLinks', list, linkIds: ids }));
    return page[list];
  }

  /** Edit, hide or show a link. */
  @Patch(':id')
  async update(
    @Caller() actor: Actor,
    @Param('id') linkId: string,
    @Body() { expected, ...changes }: UpdateLinkRequest,
  ): Promise<LinkBody> {
    const page = await this.commands.execute(new ChangePage(actor, { type: 'UpdateLink', linkId, changes, expected }));
    return linkIn(page[list], linkId);
  }

  /** Delete a link. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@Caller() actor: Actor, @Param('id') linkId: string): Promise<void> {
    await this.commands.execute(new ChangePage(actor, { type: 'RemoveItem', list, linkId }));
  }

  /** Undo one of the last 20 deletions. The link keeps its place and its clicks. */
  @Post(':id/restore')
  @HttpCode(200)
  async restore(@Caller() actor: Actor, @Param('id') linkId: string): Promise<LinkBody> {
    const page = await this.commands.execute(new ChangePage(actor, { type: 'RestoreItem', list, linkId }));
    return linkIn(page[list], linkId);
  }
}
