import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import { EventLog } from '../../../domain/log/event-log';
import { pageStream } from '../../../domain/log/streams';
import { evolveStored, noPage, type Page } from '../../../domain/page/page';
import { pagesIn, pagesProjector } from '../../../projections/pages/pages-projector';
import { ownGeneration } from '../../../projections/runner/checkpoint';

const CACHE_BYTES = 16 * 1024 * 1024;

/** A page's state according to the log. Only the events after a remembered state are folded. */
@Injectable()
export class PageStates {
  private readonly cache = new LRUCache<string, Page>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (page) => 2 * JSON.stringify(page).length,
  });

  constructor(
    private readonly log: EventLog,
    private readonly db: Db,
  ) {}

  async current(pageId: string): Promise<Page> {
    let page = this.cache.get(pageId) ?? (await this.snapshot(pageId)) ?? noPage;
    for await (const event of this.log.read(pageStream(pageId), { from: page.version + 1 })) {
      page = evolveStored(page, event);
    }
    if (page.version > (this.cache.peek(pageId)?.version ?? 0)) this.cache.set(pageId, page);
    return page;
  }

  /** The read model is the same fold, so it serves as a snapshot. */
  private async snapshot(pageId: string): Promise<Page | undefined> {
    const generation = await ownGeneration(this.db, pagesProjector);
    return generation && (await pagesIn(generation).findOne({ _id: pageId }))?.page;
  }
}
