import { Controller, Delete, Get, HttpCode, Param, Query, StreamableFile } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { AnswersWithFile } from '@backend/platform/http/bodies';
import { Caller, Can } from '@backend/platform/http/route-access';
import type { SubscriberList, SubscriberSummary } from '@domain/api/subscribers';
import { Subscribers } from './subscribers';
import { subscribersCsv } from './subscribers-csv';
import { SelectionQuery, SubscribersQuery } from './subscribers.dto';

/** Visitors' addresses are no part of the statistics, so an analyst does not get them. */
@Controller('api/subscribers')
@Can('edit')
export class SubscribersController {
  constructor(private readonly subscribers: Subscribers) {}

  /** List or search your subscribers, newest first. */
  @Get()
  async list(
    @Caller() { pageId }: Actor,
    @Query() { offset, limit, ...selection }: SubscribersQuery,
  ): Promise<SubscriberList> {
    const [items, total] = await Promise.all([
      this.subscribers.find(pageId, selection, { skip: Number(offset ?? 0), limit: Number(limit ?? 50) }).toArray(),
      this.subscribers.count(pageId, selection),
    ]);
    return { items, total };
  }

  /** Count them by status and by source. */
  @Get('summary')
  summary(@Caller() { pageId }: Actor): Promise<SubscriberSummary> {
    return this.subscribers.summary(pageId);
  }

  /** Download them as CSV, for a mailing service. */
  @Get('export')
  @AnswersWithFile('text/csv')
  export(@Caller() { pageId }: Actor, @Query() selection: SelectionQuery): StreamableFile {
    return new StreamableFile(subscribersCsv(this.subscribers.find(pageId, selection)), {
      type: 'text/csv; charset=utf-8',
      disposition: 'attachment; filename="subscribers.csv"',
    });
  }

  /** Delete one for good. Repeating this is safe. */
  @Delete(':id')
  @HttpCode(204)
  delete(@Caller() { pageId }: Actor, @Param('id') id: string): Promise<void> {
    return this.subscribers.delete(pageId, id);
  }
}
