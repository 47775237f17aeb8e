import { Readable } from 'node:stream';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import { toEventLine } from '../../../../domain/log/event-line';
import { EventLog } from '../../../../domain/log/event-log';
import { trafficStream } from '../../../../domain/log/streams';
import type { Actor } from '../../access/actor';
import { Caller, Can } from '../../platform/http/route-access';
import type { EventBody } from './events.dto';
import { exportEvents, latestOf } from './export-events';

const LATEST = 50;

@Controller('api/events')
@Can('read')
export class EventsController {
  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
  ) {}

  /** Read your page's latest 50 traffic events as stored, bots and resent ones included. */
  @Get('latest')
  async latest(@Caller() { pageId }: Actor): Promise<EventBody[]> {
    return (await latestOf(this.log, trafficStream(pageId), LATEST)).map(toEventLine);
  }

  /** Download all of your page's events, one JSON object a line. */
  @Get('export')
  @ApiProduces('application/x-ndjson')
  export(@Caller() { pageId }: Actor, @Res() reply: FastifyReply): void {
    // A failure halfway breaks the connection, so a partial file never looks whole.
    const lines = Readable.from(exportEvents({ db: this.db, log: this.log }, { pageId }), { objectMode: false });
    void reply
      .type('application/x-ndjson')
      .header('content-disposition', 'attachment; filename="events.ndjson"')
      .send(lines);
  }
}
