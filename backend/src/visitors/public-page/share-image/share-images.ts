import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { domainToUnicode } from 'node:url';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { pageUrl } from '../../../../../domain/page/page-path';
import { settingsOf } from '../../../../../domain/theme/theme-choice';
import { Pictures } from '../../../pages/pictures/pictures';
import type { PublishedPage } from '../../../pages/published-pages';
import { Settings } from '../../../platform/settings';
import { heavyWork } from '../../../platform/turns';
import type { ShareImageJob } from './draw';

const CACHE_BYTES = 8 * 1024 * 1024;
const TIMEOUT_MS = 20_000;

/** The picture that chat apps and social networks show for a page's address. */
@Injectable()
export class ShareImages {
  private readonly cache = new LRUCache<string, Buffer, PublishedPage>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (image) => image.length,
    ignoreFetchAbort: true,
    // All pages' drawings wait in one line, so that a crawler cannot crowd out uploads.
    fetchMethod: (_key, _stale, { context }) => heavyWork.run('share images', () => this.draw(context)),
  });

  constructor(
    private readonly pictures: Pictures,
    private readonly settings: Settings,
  ) {}

  of(page: PublishedPage): Promise<Buffer> {
    return this.cache.forceFetch(`${page.id} ${page.version} ${page.since}`, { context: page });
  }

  private async draw({ view, ownOrigin }: PublishedPage): Promise<Buffer> {
    const { backgroundType, backgroundImage } = settingsOf(view.theme);
    const read = async (id?: string | null) => {
      const file = id && (await this.pictures.fileOf(id));
      return file ? this.pictures.read(file) : undefined;
    };
    return drawElsewhere({
      view,
      address: ownOrigin
        ? domainToUnicode(new URL(ownOrigin).hostname)
        : pageUrl(view.username, this.settings).replace(/^\w+:\/\/|\/$/g, ''),
      avatar: await read(view.pictureId),
      photo: backgroundType === 'image' ? await read(backgroundImage?.pictureId) : undefined,
    });
  }
}

/** In a process of its own, which holds up no page and gives back the 100 MB that fonts and pixels take. */
async function drawElsewhere(job: ShareImageJob): Promise<Buffer> {
  const child = fork(join(__dirname, 'main.js'), {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
    execArgv: [],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  let jpeg: Buffer | undefined;
  let errors = '';
  child.stderr?.on('data', (text: Buffer) => (errors += text.toString()));
  child.once('message', (message: Buffer) => (jpeg = message)).send(job);
  await once(child, 'close');
  if (!jpeg) throw new Error(`The share image could not be drawn: ${child.signalCode ?? errors}`);
  return jpeg;
}
