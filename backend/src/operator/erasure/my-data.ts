import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { ZipFile } from 'yazl';
import { EventLog } from '../../../../domain/log/event-log';
import { ApiKeys } from '../../access/api-keys';
import { exportEvents } from '../../analytics/events/export-events';
import { GetReport } from '../../analytics/get-analytics';
import type { SignedInCaller } from '../../identity/access-token-strategy';
import { GetUser } from '../../identity/get-user';
import { GetPage } from '../../pages/get-page';
import { Pictures } from '../../pages/pictures/pictures';

/** Everything that is held about a creator, as a streamed ZIP. */
@Injectable()
export class MyData {
  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly queries: QueryBus,
    private readonly pictures: Pictures,
    private readonly keys: ApiKeys,
  ) {}

  async zip({ accountId, pageId }: SignedInCaller): Promise<Readable> {
    const documents = {
      'account.json': await this.queries.execute(new GetUser(accountId)),
      'page.json': await this.queries.execute(new GetPage(pageId)),
      'keys.json': await this.keys.list(pageId),
      'statistics.json': await this.queries.execute(new GetReport(pageId, { range: 'all' })),
    };
    const pictureIds = await this.pictures.idsOf(pageId);

    const zip = new ZipFile();
    const output = zip.outputStream as Readable;
    // A failure halfway breaks the download, so a partial file never looks whole.
    const fail = (error: Error) => output.destroy(error);
    const add = (name: string, open: () => Readable, compress: boolean) =>
      zip.addReadStreamLazy(name, { compress }, (done) => {
        const source = open().on('error', fail);
        output.once('close', () => source.destroy());
        done(null, source);
      });

    zip.on('error', fail);
    output.setMaxListeners(0);
    for (const [name, value] of Object.entries(documents))
      zip.addBuffer(Buffer.from(JSON.stringify(value, undefined, 2)), name);
    for (const id of pictureIds) add(`pictures/${id}.webp`, () => this.pictures.open(id), false);
    add(
      'events.ndjson',
      () => Readable.from(exportEvents({ db: this.db, log: this.log }, { pageId }), { objectMode: false }),
      true,
    );
    zip.end();
    return output;
  }
}
