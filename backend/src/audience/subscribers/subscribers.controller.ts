import type { FileHandle } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Controller, Delete, Get, HttpCode, Param, Post, Query, StreamableFile } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { AnswersWithFile, FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import type { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can } from '@backend/platform/http/route-access';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { csvFile } from '@backend/platform/text/csv';
import type { ListImportOutcome, SubscriberList, SubscriberSummary } from '@domain/api/subscribers';
import { LIMITS } from '@domain/limits';
import { parseImportConsent } from '@domain/subscribers/signup';
import { ListImport } from './list-import';
import { readListFile } from './read-list-file';
import { SubscriberLists } from './subscriber-lists';
import { Subscribers } from './subscribers';
import { subscribersCsv } from './subscribers-csv';
import { ListImportQuery, SelectionQuery, SubscribersQuery } from './subscribers.dto';

/** Visitors' addresses are no part of the statistics, so an analyst does not get them. */
@Controller('api/subscribers')
@Can('edit')
export class SubscribersController {
  private readonly imports: RateLimit;

  constructor(
    private readonly subscribers: Subscribers,
    private readonly lists: SubscriberLists,
    private readonly listImport: ListImport,
    limits: StoredLimits,
  ) {
    this.imports = limits.create('list-imports', { count: 30, perMinutes: 15 });
  }

  /** List or search your subscribers, newest first. */
  @Get()
  async list(
    @Caller() { pageId }: Actor,
    @Query() { offset, limit, ...selection }: SubscribersQuery,
  ): Promise<SubscriberList> {
    const [items, total] = await Promise.all([
      this.lists.find(pageId, selection, { skip: Number(offset ?? 0), limit: Number(limit ?? 50) }).toArray(),
      this.lists.count(pageId, selection),
    ]);
    return { items, total };
  }

  /** Count them by status and by source. */
  @Get('summary')
  summary(@Caller() { pageId }: Actor): Promise<SubscriberSummary> {
    return this.lists.summary(pageId);
  }

  /** Download them as CSV, for a mailing service. */
  @Get('export')
  @AnswersWithFile('text/csv')
  export(@Caller() { pageId }: Actor, @Query() selection: SelectionQuery): StreamableFile {
    return csvFile('subscribers', subscribersCsv(this.lists.find(pageId, selection)));
  }

  /** Preview or apply a list that you already have: a CSV, or one address on each line. Those who left stay out. */
  @Post('import')
  @HttpCode(200)
  @TakesFile(LIMITS.importBytes)
  async import(
    @Caller() { pageId, accountId }: Actor,
    @FileOnDisk() file: FileHandle,
    @Query() query: ListImportQuery,
  ): Promise<ListImportOutcome> {
    const consent = parseImportConsent(query.consent);
    await this.imports.take(accountId);
    const entries = await readListFile(await buffer(file.createReadStream({ start: 0, autoClose: false })));
    return this.listImport.run(pageId, entries, { consent, applies: query.apply === 'true' });
  }

  /** Delete one for good. Repeating this is safe. */
  @Delete(':id')
  @HttpCode(204)
  delete(@Caller() { pageId }: Actor, @Param('id') id: string): Promise<void> {
    return this.subscribers.delete(pageId, id);
  }
}
