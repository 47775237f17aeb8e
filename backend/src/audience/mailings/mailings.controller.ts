import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { BodyLimit } from '@backend/platform/http/bodies';
import { Caller, Can } from '@backend/platform/http/route-access';
import type { Mailing, MailingList, MailingPreview } from '@domain/api/mailings';
import { toMailing } from './mailing';
import { MailingTrials } from './mailing-trials';
import { Mailings } from './mailings';
import { ListMailingsRequest, NewMailingRequest, SendMailingRequest, UpdateMailingRequest } from './mailings.dto';

/** Room for the longest text in any script. */
const BODY_BYTES = 128 * 1024;

@Controller('api/mailings')
@Can('edit')
export class MailingsController {
  constructor(
    private readonly mailings: Mailings,
    private readonly trials: MailingTrials,
  ) {}

  /** List your mailings, with how far each has got. */
  @Get()
  async list(@Caller() { pageId }: Actor, @Query() { offset }: ListMailingsRequest): Promise<MailingList> {
    const { items, total } = await this.mailings.list(pageId, Number(offset ?? 0));
    return { items: items.map(toMailing), total };
  }

  /** Write one. It is a draft until it is sent. */
  @Post()
  @BodyLimit(BODY_BYTES)
  async create(@Caller() actor: Actor, @Body() fields: NewMailingRequest): Promise<Mailing> {
    return toMailing(await this.mailings.create(actor, fields));
  }

  /** See what a mailing would look like, and how many would get it. Nothing is saved. */
  @Post('preview')
  @BodyLimit(BODY_BYTES)
  @HttpCode(200)
  async preview(@Caller() actor: Actor, @Body() fields: UpdateMailingRequest): Promise<MailingPreview> {
    return this.trials.preview(actor, await this.mailings.withDefaults(actor.pageId, fields));
  }

  /** Read one. */
  @Get(':id')
  async show(@Caller() { pageId }: Actor, @Param('id') id: string): Promise<Mailing> {
    return toMailing(await this.mailings.find(pageId, id));
  }

  /** Change a draft. */
  @Patch(':id')
  @BodyLimit(BODY_BYTES)
  async update(
    @Caller() { pageId }: Actor,
    @Param('id') id: string,
    @Body() fields: UpdateMailingRequest,
  ): Promise<Mailing> {
    return toMailing(await this.mailings.update(pageId, id, fields));
  }

  /** Send it to your own address. */
  @Post(':id/test')
  @HttpCode(204)
  async test(@Caller() actor: Actor, @Param('id') id: string): Promise<void> {
    await this.trials.test(actor, await this.mailings.find(actor.pageId, id));
  }

  /** Send it to its readers, now or at a time. Repeating this is safe. */
  @Post(':id/send')
  @HttpCode(202)
  async send(@Caller() actor: Actor, @Param('id') id: string, @Body() { at }: SendMailingRequest): Promise<Mailing> {
    return toMailing(await this.mailings.send(actor, id, at));
  }

  /** Call off whatever has not left. One that had not started is a draft again. */
  @Post(':id/cancel')
  @HttpCode(200)
  async cancel(@Caller() { pageId }: Actor, @Param('id') id: string): Promise<Mailing> {
    return toMailing(await this.mailings.cancel(pageId, id));
  }

  /** Delete one that is not under way. Repeating this is safe. */
  @Delete(':id')
  @HttpCode(204)
  delete(@Caller() { pageId }: Actor, @Param('id') id: string): Promise<void> {
    return this.mailings.delete(pageId, id);
  }
}
