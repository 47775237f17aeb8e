import { Injectable } from '@nestjs/common';
import { Db, type Filter } from 'mongodb';
import { pagesIn, pagesProjector, type PageDocument } from '../../../projections/pages/pages-projector';
import { servingGeneration } from '../../../projections/runner/checkpoint';
import { ReadModels } from './read-models';

const WAIT_AT_MOST_MS = 2000;

/** Reads the page read model, uncached. */
@Injectable()
export class ProjectedPages {
  constructor(
    private readonly db: Db,
    private readonly readModels: ReadModels,
  ) {}

  async find(filter: Filter<PageDocument>): Promise<PageDocument | null> {
    return pagesIn(await servingGeneration(this.db, pagesProjector)).findOne(filter);
  }

  /** Waits until a version is readable. It never fails: the change is durable either way. */
  async reach(pageId: string, version: number): Promise<void> {
    const done = new AbortController();
    const timer = setTimeout(() => done.abort(), WAIT_AT_MOST_MS);
    try {
      while (!done.signal.aborted) {
        // Listening starts before the read, so that a change between the two is not missed.
        const changed = this.readModels.nextChange(pagesProjector, done.signal);
        if (await Promise.race([this.hasReached(pageId, version), changed.then(() => false)])) return;
        await changed;
      }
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
