import { join } from 'node:path';
import { domainToUnicode } from 'node:url';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { pictureNotFound, Pictures } from '@backend/pages/pictures/pictures';
import type { PublishedPage } from '@backend/pages/published-pages';
import { heavyWork } from '@backend/platform/page-limiter';
import { runChild } from '@backend/platform/run-child';
import { Settings } from '@backend/platform/settings';
import { pageUrl } from '@domain/page/page-path';
import { settingsOf } from '@domain/theme/theme-choice';
import { headerOf, portraitOf } from '@frontend/public-page/render';
import type { ShareImageJob } from './draw';
import type { IconJob } from './icon-main';

const CACHE_BYTES = 8 * 1024 * 1024;

/** The pictures that stand for a page elsewhere: in the link previews of chat apps and social networks, and as its icon. */
@Injectable()
export class ShareImages {
  private readonly previews = drawnOnce('share images', (page: PublishedPage) => this.drawPreview(page));
  private readonly icons = drawnOnce('icons', (job: IconRequest) => this.drawIcon(job));

  constructor(
    private readonly pictures: Pictures,
    private readonly settings: Settings,
  ) {}

  of(page: PublishedPage): Promise<Buffer> {
    return this.previews.forceFetch(`${page.id} ${page.version} ${page.stamp}`, { context: page });
  }

  /** Undefined for a page that shows no picture of its own. */
  iconOf({ view }: PublishedPage): Promise<Buffer> | undefined {
    const pictureId = portraitOf(view);
    if (!pictureId) return undefined;
    const background = settingsOf(view.theme).backgroundColor;
    return this.icons.forceFetch(`${pictureId} ${background}`, { context: { pictureId, background } });
  }

  private async drawPreview({ view, ownOrigin }: PublishedPage): Promise<Buffer> {
    const { backgroundType, backgroundImage } = settingsOf(view.theme);
    const portrait = await this.read(portraitOf(view));
    return drawElsewhere('main.js', {
      view,
      address: ownOrigin
        ? domainToUnicode(new URL(ownOrigin).hostname)
        : pageUrl(view.username, this.settings).replace(/^\w+:\/\/|\/$/g, ''),
      ...(headerOf(view) === 'photo' ? { headerPhoto: portrait } : { avatar: portrait }),
      photo: backgroundType === 'image' ? await this.read(backgroundImage?.pictureId) : undefined,
    });
  }

  private async drawIcon({ pictureId, background }: IconRequest): Promise<Buffer> {
    const picture = await this.read(pictureId);
    if (!picture) throw pictureNotFound();
    return drawElsewhere('icon-main.js', { picture, background });
  }

  private async read(pictureId?: string | null): Promise<Buffer | undefined> {
    const file = pictureId && (await this.pictures.fileOf(pictureId));
    return file ? this.pictures.read(file) : undefined;
  }
}

interface IconRequest {
  pictureId: string;
  background: string;
}

/** All pages' drawings of one sort wait in one line, so that a crawler cannot crowd out uploads. */
function drawnOnce<Subject extends object>(line: string, draw: (subject: Subject) => Promise<Buffer>) {
  return new LRUCache<string, Buffer, Subject>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (image) => image.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => heavyWork.run(line, () => draw(context)),
  });
}

/** In a process of its own, which holds up no page and gives back the 100 MB that fonts and pixels take. */
const drawElsewhere = (script: string, request: ShareImageJob | IconJob) =>
  runChild<Buffer>({ script: join(__dirname, script), request });
