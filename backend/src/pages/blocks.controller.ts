import { Body, Controller, Delete, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { BlockUpdate, NewBlock } from '@domain/api/blocks';
import type { BlockView } from '@domain/api/page';
import { ifGiven } from '@domain/changes';
import { isRecord, text } from '@domain/fields';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/page.generated';
import type { PageCommand } from '@domain/page/commands';
import { linkIn } from '@domain/page/page-view';
import { invalid } from '@domain/refusal';
import { idFor } from '../access/action-ids';
import type { Actor } from '../access/actor';
import { BodyLimit } from '../platform/http/bodies';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { fieldsIn } from '../platform/http/validation';
import { ArrangeRequest } from './blocks.dto';
import { ChangePage } from './change-page';

const list = 'blocks';

@Controller('api/blocks')
@AlsoOnDraft()
@Can('edit')
export class BlocksController {
  constructor(private readonly commands: CommandBus) {}

  /** Add a block of any kind, at the end or above the one with `beforeId`. Resending an id adds nothing. */
  @Post()
  @BodyLimit(LIMITS.blockBodyBytes)
  async add(@Caller() actor: Actor, @Body() body: NewBlock): Promise<BlockView> {
    const { id = idFor(actor), beforeId: above, ...fields } = fieldsIn(body);
    const beforeId = ifGiven(above, (value) => text(value, 'beforeId'));
    return linkIn(await this.send(actor, { type: 'AddBlock', block: { ...fields, id }, beforeId }), id as string);
  }

  /** Put the blocks in a new order, and move links in and out of groups. */
  @Put('order')
  arrange(@Caller() actor: Actor, @Body() { ids, groupIds }: ArrangeRequest): Promise<BlockView[]> {
    return this.send(actor, { type: 'ArrangeBlocks', blockIds: ids, groupIds });
  }

  /** Edit, hide, show or schedule a block. */
  @Patch(':id')
  @BodyLimit(LIMITS.blockBodyBytes)
  async update(@Caller() actor: Actor, @Param('id') blockId: string, @Body() body: BlockUpdate): Promise<BlockView> {
    const { expected, ...changes } = fieldsIn(body);
    if (expected !== undefined && !isRecord(expected)) throw invalid('invalid_request', msg.expectedInvalid());
    return linkIn(await this.send(actor, { type: 'UpdateBlock', blockId, changes, expected }), blockId);
  }

  /** Delete a block. A group takes its links with it. */
  @Delete(':id')
  @HttpCode(204)
  async remove(@Caller() actor: Actor, @Param('id') linkId: string): Promise<void> {
    await this.send(actor, { type: 'RemoveItem', list, linkId });
  }

  /** Undo one of the last 20 deletions. The block keeps its place and its clicks. */
  @Post(':id/restore')
  @HttpCode(200)
  async restore(@Caller() actor: Actor, @Param('id') linkId: string): Promise<BlockView> {
    return linkIn(await this.send(actor, { type: 'RestoreItem', list, linkId }), linkId);
  }

  private async send(actor: Actor, command: PageCommand): Promise<BlockView[]> {
    return (await this.commands.execute(new ChangePage(actor, command))).blocks;
  }
}
