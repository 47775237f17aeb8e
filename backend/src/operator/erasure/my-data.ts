import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Db, type Document } from 'mongodb';
import { ZipFile } from 'yazl';
import { ApiKeys } from '@backend/access/api-keys';
import { Workspaces } from '@backend/access/workspaces';
import { exportEvents } from '@backend/analytics/events/export-events';
import { GetReport } from '@backend/analytics/get-analytics';
import { SubscriberLists } from '@backend/audience/subscribers/subscriber-lists';
import { subscribersCsv } from '@backend/audience/subscribers/subscribers-csv';
import { GetUser } from '@backend/identity/get-user';
import { GetMyPages } from '@backend/pages/get-my-pages';
import { GetPage } from '@backend/pages/get-page';
import { PageReader } from '@backend/pages/page-reader';
import { Pictures } from '@backend/pages/pictures/pictures';
import { OWN_COLUMNS } from '@backend/pages/short-links/read-short-links';
import { type Owner, STORE_NAMES, storeIn, STORES } from '@backend/platform/stores';
import { csvOf } from '@backend/platform/text/csv';
import { isRecord } from '@domain/fields';
import { EventLog } from '@domain/log/event-log';
import { type Message, word } from '@domain/messages/message';

interface Entry {
  name: string;
  open: () => Readable;
}

const isMessage = (value: unknown): value is Message =>
  isRecord(value) && /^(id|id,values)$/.test(Object.keys(value).join()) && /^\w+\.\w+$/.test(String(value.id));

/** Some documents hold messages, such as a domain's problems. The download has them in English. */
const worded = (_key: string, value: unknown) => (isMessage(value) ? word(value, 'en') : value);

function json(name: string, read: () => Promise<unknown>): Entry {
  async function* text() {
    yield JSON.stringify(await read(), worded, 2);
  }
  return { name, open: () => Readable.from(text(), { objectMode: false }) };
}

/** Everything that is held about an account and the pages and workspaces that it owns, as a streamed ZIP. */
@Injectable()
export class MyData {
  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly queries: QueryBus,
    private readonly pictures: Pictures,
    private readonly reader: PageReader,
    private readonly keys: ApiKeys,
    private readonly subscribers: SubscriberLists,
    private readonly workspaces: Workspaces,
  ) {}

  /** The first page's files are at the top, where import looks for them. */
  async zip(accountId: string): Promise<Readable> {
    const owned = (await this.queries.execute(new GetMyPages(accountId))).filter(({ ownRole }) => ownRole === 'owner');
    const workspaces = (await this.workspaces.listFor(accountId)).filter(({ role }) => role === 'owner');
    const ids = { account: [accountId], page: owned.map(({ id }) => id), workspace: workspaces.map(({ id }) => id) };
    const entries = [
      json('account.json', () => this.queries.execute(new GetUser(accountId))),
      json('records.json', () => this.records(ids)),
    ];
    for (const [index, { id, username }] of owned.entries()) {
      const folder = index === 0 ? '' : `pages/${username}/`;
      for (const { name, open } of await this.filesOf(id, accountId)) entries.push({ name: folder + name, open });
    }
    return zipOf(entries);
  }

  private async filesOf(pageId: string, accountId: string): Promise<Entry[]> {
    const { db, log } = this;
    const uploads = await this.pictures.filesOf(pageId);
    const { draft } = await this.queries.execute(new GetPage(pageId, 'en'));
    const { shortLinks } = await this.reader.current(pageId);
    const hasSubscribers = (await this.subscribers.count(pageId, { status: 'all' })) > 0;
    return [
      json('page.json', () => this.queries.execute(new GetPage(pageId, 'en'))),
      json('keys.json', () => this.keys.list({ pageId, accountId })),
      json('statistics.json', () => this.queries.execute(new GetReport(pageId, { range: 'all' }, 'en'))),
      ...(draft ? [json('draft.json', () => this.queries.execute(new GetPage(pageId, 'en', { onDraft: true })))] : []),
      ...(hasSubscribers
        ? [{ name: 'subscribers.csv', open: () => subscribersCsv(this.subscribers.find(pageId, { status: 'all' })) }]
        : []),
      ...(shortLinks.length > 0
        ? [
            {
              name: 'short-links.csv',
              open: () =>
                csvOf(Readable.from(shortLinks), { slug: 'slug', url: 'long_url', title: 'title', ...OWN_COLUMNS }),
            },
          ]
        : []),
      ...uploads.map(({ _id, metadata }) => {
        const id = _id.toHexString();
        return {
          name: metadata.isFile ? `files/${id}.pdf` : `pictures/${id}.webp`,
          open: () => this.pictures.open(id),
        };
      }),
      {
        name: 'events.ndjson',
        open: () => Readable.from(exportEvents({ db, log }, { pageId }), { objectMode: false }),
      },
    ];
  }

  /** The documents as stored. One that names an account beside its page or workspace goes to that account only. */
  private async records(ids: Record<Owner, string[]>): Promise<Record<string, Document[]>> {
    const records: Record<string, Document[]> = {};
    // Subscribers may be too many to hold at once, and have a file of their own.
    for (const name of STORE_NAMES.filter((each) => each !== 'subscribers')) {
      const { owners = {}, secret = [] } = STORES[name];
      const field = owners.account ?? owners.page ?? owners.workspace;
      const ownerIds = Object.entries(ids).flatMap(([owner, each]) => (owners[owner as Owner] === field ? each : []));
      const projection = Object.fromEntries(secret.map((each) => [each, 0]));
      if (field)
        records[name] = await storeIn(this.db, name)
          .find({ [field]: { $in: ownerIds } }, { projection })
          .toArray();
    }
    return records;
  }
}

function zipOf(entries: Entry[]): Readable {
  const zip = new ZipFile();
  const output = (zip.outputStream as Readable).setMaxListeners(0);
  // A failure halfway breaks the download, so a partial file never looks whole.
  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);
  for (const { name, open } of entries) {
    zip.addReadStreamLazy(name, { compress: !name.endsWith('.webp') }, (done) => {
      const source = open().on('error', fail);
      output.once('close', () => source.destroy());
      done(null, source);
    });
  }
  zip.end();
  return output;
}
