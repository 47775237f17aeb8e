import { Body, Controller, Delete, HttpCode, Injectable, Param, Patch, Post, Put, type Type } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiResponse } from '@nestjs/swagger';
import type { PageView } from '../../../domain/api/page';
import type { PageCommand } from '../../../domain/page/commands';
import { linkIn } from '../../../domain/page/page-view';
import { idFor } from '../access/action-ids';
import type { Actor } from '../access/actor';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import {
  AddLinkRequest,
  AddSocialLinkRequest,
  LinkBody,
  ReorderRequest,
  SocialLinkBody,
  UpdateLinkRequest,
  UpdateSocialLinkRequest,
} from './links.dto';

/** The routes that links and social links have in common. Each list keeps a class, whose name is in its operation ids. */
function routesOf<List extends 'links' | 'socialLinks'>(list: List, ItemBody: Type) {
  type Item = PageView[List][number];

  @Injectable()
  @AlsoOnDraft()
  @Can('edit')
  class ListRoutes {
    constructor(private readonly commands: CommandBus) {}

    /** Put the list in a new order. */
    @Put('order')
    @ApiResponse({ status: 200, type: [ItemBody] })
    reorder(@Caller() actor: Actor, @Body() { ids }: ReorderRequest): Promise<Item[]> {
      return this.send(actor, { type: 'ReorderLinks', list, linkIds: ids });
    }

    /** Delete one. */
    @Delete(':id')
    @HttpCode(204)
    async remove(@Caller() actor: Actor, @Param('id') linkId: string): Promise<void> {
      await this.send(actor, { type: 'RemoveItem', list, linkId });
    }

    /** Undo one of the last 20 deletions. It keeps its place and its clicks. */
    @Post(':id/restore')
    @HttpCode(200)
    @ApiResponse({ status: 200, type: ItemBody })
    async restore(@Caller() actor: Actor, @Param('id') linkId: string): Promise<Item> {
      return linkIn(await this.send(actor, { type: 'RestoreItem', list, linkId }), linkId);
    }

    protected async send(actor: Actor, command: PageCommand): Promise<Item[]> {
      return (await this.commands.execute(new ChangePage(actor, command)))[list];
    }
  }
  return ListRoutes;
}

@Controller('api/links')
export class LinksController extends routesOf('links', LinkBody) {
  /** Add a link at the end. Resending an id adds nothing. */
  @Post()
  async add(@Caller() actor: Actor, @Body() { id = idFor(actor), ...fields }: AddLinkRequest): Promise<LinkBody> {
    return linkIn(await this.send(actor, { type: 'AddLink', link: { ...fields, id } }), id);
  }

  /** Edit, hide or show a link. */
  @Patch(':id')
  async update(
    @Caller() actor: Actor,
    @Param('id') linkId: string,
    @Body() { expected, ...changes }: UpdateLinkRequest,
  ): Promise<LinkBody> {
    return linkIn(await this.send(actor, { type: 'UpdateLink', linkId, changes, expected }), linkId);
  }
}

@Controller('api/social-links')
export class SocialLinksController extends routesOf('socialLinks', SocialLinkBody) {
  /** Add a social link at the end. Resending an id adds nothing. */
  @Post()
  async add(
    @Caller() actor: Actor,
    @Body() { id = idFor(actor), ...fields }: AddSocialLinkRequest,
  ): Promise<SocialLinkBody> {
    return linkIn(await this.send(actor, { type: 'AddSocialLink', link: { ...fields, id } }), id);
  }

  /** Edit, hide or show a social link. */
  @Patch(':id')
  async update(
    @Caller() actor: Actor,
    @Param('id') linkId: string,
    @Body() { expected, ...changes }: UpdateSocialLinkRequest,
  ): Promise<SocialLinkBody> {
    return linkIn(await this.send(actor, { type: 'UpdateSocialLink', linkId, changes, expected }), linkId);
  }
}
