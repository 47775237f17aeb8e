import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { EventLog } from '../../../../domain/log/event-log';
import { pageStream } from '../../../../domain/log/streams';
import { evolveStored, noPage, type Page } from '../../../../domain/page/page';
import { Refusal } from '../../../../domain/refusal';
import { SNAPSHOT_EVERY, snapshotUpTo } from '../../../../projections/pages/history';
import { pagesProjector } from '../../../../projections/pages/pages-projector';
import { ownGeneration } from '../../../../projections/runner/checkpoint';

/** A page as it once was, folded from the nearest snapshot. */
@Injectable()
export class PastPages {
  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
  ) {}

  /** `earlier` is a state that the caller already has, in case it is nearer. */
  async at(pageId: string, version: number, earlier = noPage): Promise<Page> {
    let page = earlier;
    if (version - page.version >= SNAPSHOT_EVERY) {
      const pages = await ownGeneration(this.db, pagesProjector);
      page = (pages && (await snapshotUpTo(pages, pageId, version))) ?? page;
    }
    if (page.version < version) {
      for await (const event of this.log.read(pageStream(pageId), { from: page.version + 1 })) {
        page = evolveStored(page, event);
        if (page.version === version) break;
      }
    }
    if (page.version !== version || version === 0) {
      throw new Refusal('missing', 'version_not_found', `Your page has no version ${version}`);
    }
    return page;
  }
}
