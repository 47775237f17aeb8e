import { Readable } from 'node:stream';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiProduces, ApiQuery } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import { toEventLine } from '../../../../domain/log/event-line';
import { EventLog } from '../../../../domain/log/event-log';
import { trafficStream } from '../../../../domain/log/streams';
import { invalid } from '../../../../domain/refusal';
import type { Actor } from '../../access/actor';
import { Caller, Can } from '../../platform/http/route-access';
import { validated } from '../../platform/http/validation';
import { ClassifiedEvents } from './classified-events';
import { type EventBody, EventsExportRequest } from './events.dto';
import { exportEvents, latestOf } from './export-events';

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
  async latest(@Caller() { pageId }: Actor): Promise<EventBody[]> {
    return (await latestOf(this.log, trafficStream(pageId), LATEST)).map(toEventLine);
  }

  /** Download all of your page's events, one JSON object a line, or its classified traffic as Parquet. */
  @Get('export')
  @ApiProduces('application/x-ndjson', PARQUET)
  @ApiQuery({ type: EventsExportRequest })
  async export(@Caller() { pageId }: Actor, @Query() input: object, @Res() reply: FastifyReply): Promise<void> {
    // A request that names none of the parameters may carry others, as it always could.
    const isPlain = !Object.keys(input).some((name) => Object.hasOwn(new EventsExportRequest(), name));
    const { format, ...query } = validated(EventsExportRequest, isPlain ? {} : input);
    if (format === 'parquet') {
      const file = await this.classified.parquet(pageId, query);
      return reply.type(PARQUET).header('content-disposition', 'attachment; filename="events.parquet"').send(file);
    }

    const [filter] = Object.entries(query).find(([, value]) => value !== undefined) ?? [];
    if (filter) throw invalid('invalid_request', `${filter} applies only with format=parquet. Raw events come whole.`);
    // A failure halfway breaks the connection, so a partial file never looks whole.
    const lines = Readable.from(exportEvents({ db: this.db, log: this.log }, { pageId }), { objectMode: false });
    await reply
      .type('application/x-ndjson')
      .header('content-disposition', 'attachment; filename="events.ndjson"')
      .send(lines);
  }
}
