import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { usernameKey } from '../../../domain/page/profile';
import { publicView, type PublicView } from '../../../domain/page/public-view';
import { pagesProjector, type PageDocument } from '../../../projections/pages/pages-projector';
import { ProjectedPages } from './projected-pages';
import { ReadModels } from './read-models';

export interface PublishedPage {
  id: string;
  version: number;
  view: PublicView;
  timeZone: string;
  analyticsEnabled: boolean;
}

const CACHE_BYTES = 48 * 1024 * 1024;
/** Allows for the HTML that is kept beside each entry. */
const sizeOf = ({ view }: PublishedPage) => 24_000 + 4 * JSON.stringify(view).length;

/** What visitors can reach, held in memory until it changes. Drafts are simply not found. */
@Injectable()
export class PublishedPages {
  private readonly idsByUsername = new Map<string, string>();
  private readonly cache = new LRUCache<string, PublishedPage>({
    maxSize: CACHE_BYTES,
    sizeCalculation: sizeOf,
    dispose: ({ view }, id) => {
      if (this.idsByUsername.get(usernameKey(view.username)) === id)
        this.idsByUsername.delete(usernameKey(view.username));
    },
  });
  /** For each load under way, the pages that changed since it began. */
  private readonly loads = new Set<{ changed: Set<string> | 'everything' }>();

  constructor(
    private readonly projected: ProjectedPages,
    readModels: ReadModels,
  ) {
    readModels.onChange(pagesProjector, (changes) => {
      if (changes === 'everything') this.forgetAll();
      else for (const { pageId } of changes) this.forget(pageId);
    });
  }

  async byId(id: string): Promise<PublishedPage | undefined> {
    return this.cache.get(id) ?? this.load({ _id: id });
  }

  async byUsername(username: string): Promise<PublishedPage | undefined> {
    const id = this.idsByUsername.get(usernameKey(username));
    return (id ? this.cache.get(id) : undefined) ?? this.load({ usernameKey: usernameKey(username) });
  }

  forget(pageId: string): void {
    this.cache.delete(pageId);
    for (const { changed } of this.loads) if (changed !== 'everything') changed.add(pageId);
  }

  private forgetAll(): void {
    this.cache.clear();
    for (const load of this.loads) load.changed = 'everything';
  }

  private async load(filter: Partial<Pick<PageDocument, '_id' | 'usernameKey'>>): Promise<PublishedPage | undefined> {
    const load: { changed: Set<string> | 'everything' } = { changed: new Set() };
    this.loads.add(load);
    const document = await this.projected.find(filter).finally(() => this.loads.delete(load));
    const view = document && publicView(document.page);
    if (!view) return undefined;

    const { timeZone, analyticsEnabled } = document.page;
    const page = { id: document._id, version: document.publicVersion, view, timeZone, analyticsEnabled };
    if (load.changed !== 'everything' && !load.changed.has(page.id)) {
      this.cache.set(page.id, page);
      this.idsByUsername.set(document.usernameKey, page.id);
    }
    return page;
  }
}
