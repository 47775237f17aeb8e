import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { pagePath } from '../../../../domain/page/page-path';
import { Settings } from '../../installation/settings';
import { Pictures } from '../../pictures/pictures';
import type { PublishedPage } from '../../read-models/published-pages';

const CACHE_BYTES = 8 * 1024 * 1024;

/** The picture that chat apps and social networks show for a page's address. */
@Injectable()
export class ShareImages {
  private lastDrawing: Promise<unknown> = Promise.resolve();
  private readonly cache = new LRUCache<string, Buffer, PublishedPage>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (image) => image.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => {
      // One at a time, so that a crawler cannot take every core.
      const drawing = this.lastDrawing.then(() => this.draw(context));
      this.lastDrawing = drawing.catch(() => undefined);
      return drawing;
    },
  });

  constructor(
    private readonly pictures: Pictures,
    private readonly settings: Settings,
  ) {}

  of(page: PublishedPage): Promise<Buffer> {
    return this.cache.forceFetch(`${page.id} ${page.version} ${page.since}`, { context: page });
  }

  private async draw({ view }: PublishedPage): Promise<Buffer> {
    const { drawShareImage } = await import('./draw.js');
    const address = (this.settings.publicUrl + pagePath(view.username, this.settings)).replace(/^\w+:\/\/|\/$/g, '');
    return drawShareImage(view, address, (id) => this.pictures.read(id));
  }
}
