import { Readable } from 'node:stream';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { AnswersWithFile } from '@backend/platform/http/bodies';
import { Caller, Can } from '@backend/platform/http/route-access';
import { type EventLine, toEventLine } from '@domain/log/event-line';
import { EventLog } from '@domain/log/event-log';
import { msg } from '@domain/messages/report.generated';
import { invalid } from '@domain/refusal';
import { ClassifiedEvents } from './classified-events';
import { EventsExportRequest } from './events.dto';
import { exportEvents } from './export-events';
import { latestTraffic } from './traffic-events';

const LATEST = 50;
const PARQUET = 'application/vnd.apache.parquet';

@Controller('api/events')
@Can('read')
export class EventsController {
  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly classified: ClassifiedEvents,
  ) {}

  /** Read your page's latest 50 traffic events as stored, bots and resent ones included. */
  @Get('latest')
  async latest(@Caller() { pageId }: Actor): Promise<EventLine[]> {
    return (await latestTraffic({ db: this.db, log: this.log }, pageId, LATEST)).map(toEventLine);
  }

  /** Download all of your page's events, one JSON object a line, or its classified traffic as Parquet. */
  @Get('export')
  @AnswersWithFile('application/x-ndjson', PARQUET)
  async export(
    @Caller() { pageId }: Actor,
    @Query() { format, ...query }: EventsExportRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    if (format === 'parquet') {
      const file = await this.classified.parquet(pageId, query);
      return reply.type(PARQUET).header('content-disposition', 'attachment; filename="events.parquet"').send(file);
    }

    const [filter] = Object.entries(query).find(([, value]) => value !== undefined) ?? [];
    if (filter) throw invalid('invalid_request', msg.filterNeedsParquet({ filter }));
    // A failure halfway breaks the connection, so a partial file never looks whole.
    const lines = Readable.from(exportEvents({ db: this.db, log: this.log }, { pageId }), { objectMode: false });
    await reply
      .type('application/x-ndjson')
      .header('content-disposition', 'attachment; filename="events.ndjson"')
      .send(lines);
  }
}
