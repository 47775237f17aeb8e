import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { uploadsIn } from '@domain/page/page-uploads';
import { PageReader } from '../page-reader';
import { type PublishedPage, PublishedPages } from '../published-pages';

/** A tab that was opened before a change may still be loading the old page's pictures. */
export const GRACE_MS = 5 * 60_000;
const MAX_REMEMBERED = 50_000;

/** Which uploads anyone may have: those that a published page shows, and for a short while those that it showed. */
@Injectable()
export class PublicUploads {
  /** By upload: the last moment at which this process could have served a page that showed it. */
  private readonly lastShown = new LRUCache<string, number>({ max: MAX_REMEMBERED });

  constructor(
    private readonly pages: PublishedPages,
    private readonly reader: PageReader,
  ) {
    pages.onEvict(({ view, until }) => {
      for (const id of uploadsIn(view)) this.lastShown.set(id, Math.min(Date.now(), until));
    });
  }

  /** A page that has been taken down gets no grace. */
  async statusOf(pageId: string, id: string): Promise<'shown' | 'justRemoved' | 'private'> {
    const shows = (page?: PublishedPage) => page !== undefined && uploadsIn(page.view).has(id);
    const cached = await this.pages.byId(pageId);
    if (shows(cached)) return 'shown';
    const page = cached && (await this.upToDate(cached));
    if (shows(page)) return 'shown';
    return page && Date.now() < (this.lastShown.get(id) ?? 0) + GRACE_MS ? 'justRemoved' : 'private';
  }

  /** Another process may already be serving a version that this one has yet to hear of. */
  private async upToDate({ id, version }: PublishedPage): Promise<PublishedPage | undefined> {
    if ((await this.reader.find(id))?.publicVersion !== version) this.pages.forget(id);
    return this.pages.byId(id);
  }
}
