import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { pagesIn, pagesProjector } from '../../../projections/pages/pages-projector';
import { servingGeneration } from '../../../projections/runner/checkpoint';
import { ReadModels } from '../platform/read-models';

const WAIT_AT_MOST_MS = 1000;

/** How far the page read model has come. */
@Injectable()
export class ProjectedPages {
  constructor(
    private readonly db: Db,
    private readonly readModels: ReadModels,
  ) {}

  /** Waits a while for a version to be projected, and says whether it was. It never fails. */
  async reach(pageId: string, version: number): Promise<boolean> {
    const done = new AbortController();
    const timer = setTimeout(() => done.abort(), WAIT_AT_MOST_MS);
    try {
      while (!done.signal.aborted) {
        // Listening starts before the read, so that a change between the two is not missed.
        const changed = this.readModels.nextChange(pagesProjector, done.signal);
        if (await Promise.race([this.hasReached(pageId, version), changed.then(() => false)])) return true;
        await changed;
      }
      return false;
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }

  private async hasReached(pageId: string, version: number): Promise<boolean> {
    try {
      const pages = pagesIn(await servingGeneration(this.db, pagesProjector));
      return (
        (await pages.findOne({ _id: pageId, 'page.version': { $gte: version } }, { projection: { _id: 1 } })) !== null
      );
    } catch {
      return false;
    }
  }
}
