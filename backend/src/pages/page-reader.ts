import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import type { Change } from '../../../domain/api/history';
import { EventLog } from '../../../domain/log/event-log';
import { pageStream } from '../../../domain/log/streams';
import { evolveStored, type Page } from '../../../domain/page/page';
import { changeOf, changesBefore } from '../../../projections/pages/history';
import { advance, blankDocument, type PageDocument } from '../../../projections/pages/page-document';
import { pagesIn, pagesProjector } from '../../../projections/pages/pages-projector';
import { ownGeneration } from '../../../projections/runner/checkpoint';

const CACHE_BYTES = 16 * 1024 * 1024;

/** A page according to the log, however late the projector is. Only the events after a known state are folded. */
@Injectable()
export class PageReader {
  private readonly cache = new LRUCache<string, PageDocument>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (document) => 2 * JSON.stringify(document).length,
  });

  constructor(
    private readonly log: EventLog,
    private readonly db: Db,
  ) {}

  async current(pageId: string): Promise<Page> {
    return (await this.document(pageId)).page;
  }

  async document(pageId: string): Promise<PageDocument> {
    let document = this.cache.get(pageId) ?? (await this.projected(pageId)).document;
    for await (const event of this.log.read(pageStream(pageId), { from: document.page.version + 1 })) {
      document = advance(document, event);
    }
    if (document.page.version > (this.cache.peek(pageId)?.page.version ?? 0)) this.cache.set(pageId, document);
    return document;
  }

  /** For when the log is out of reach. */
  async lastKnown(pageId: string): Promise<PageDocument> {
    const [remembered, { document }] = [this.cache.peek(pageId), await this.projected(pageId)];
    return remembered && remembered.page.version > document.page.version ? remembered : document;
  }

  /** The latest changes that are older than the version `before`, newest first. */
  async changes(pageId: string, before: number, limit: number): Promise<Change[]> {
    const { generation, document } = await this.projected(pageId);
    let { page } = document;
    const changes = generation
      ? await changesBefore(generation, pageId, Math.min(before, page.version + 1), limit)
      : [];
    for await (const event of this.log.read(pageStream(pageId), { from: page.version + 1 })) {
      if (event.version >= before) break;
      changes.unshift(changeOf(event, page));
      changes.splice(limit);
      page = evolveStored(page, event);
    }
    return changes;
  }

  /** The read model is the same fold, so it serves as a snapshot. */
  private async projected(pageId: string) {
    const generation = await ownGeneration(this.db, pagesProjector);
    const stored = generation && (await pagesIn(generation).findOne({ _id: pageId }));
    return { generation, document: stored ?? blankDocument(pageId) };
  }
}
