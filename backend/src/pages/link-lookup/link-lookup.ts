import type { FileHandle } from 'node:fs/promises';
import { PassThrough, type Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { receiveFile, tooLarge } from '@backend/platform/http/receive-file';
import { PageLimiter } from '@backend/platform/page-limiter';
import { Settings } from '@backend/platform/settings';
import type { LinkDetails } from '@domain/api/page';
import type { PictureSource } from '@domain/import/incoming';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/page.generated';
import { parseAddress } from '@domain/page/address';
import type { PictureUse } from '@domain/page/picture';
import { Refusal } from '@domain/refusal';
import { Pictures } from '../pictures/pictures';
import { guardedFetch } from './guarded-fetch';
import { readMetadata } from './read-metadata';

// Some large sites have their tags after the first half megabyte.
const PAGE = { accept: 'text/html', maxBytes: 1024 * 1024, timeoutMs: 5000 };
const PICTURE = { accept: 'image/webp,image/png,image/jpeg', maxBytes: 5 * 1024 * 1024, timeoutMs: 4000 };

export function checkLookupIsOn({ linkLookup }: Settings): void {
  if (!linkLookup) throw new Refusal('forbidden', 'lookup_off', msg.lookupOff());
}

/** Reads a link's title, description and picture from its address. */
@Injectable()
export class LinkLookup {
  // What is being fetched is held in memory.
  private readonly pageFetches = new PageLimiter({ total: 8, perPage: 4 });
  private readonly pictureFetches = new PageLimiter({ total: 3, perPage: 2 });

  constructor(
    private readonly pictures: Pictures,
    private readonly settings: Settings,
  ) {}

  async detailsOf(pageId: string, input: string): Promise<LinkDetails> {
    const address = parseAddress(input);
    const fetched = await this.pageFetches.run(pageId, () => this.fetch(address, PAGE));
    if (!/^(text\/html|application\/xhtml|$)/i.test(fetched.contentType)) {
      const thumbnailId = fetched.contentType.startsWith('image/')
        ? await this.copyPicture(pageId, fetched.url.href)
        : null;
      return { title: '', description: '', thumbnailId };
    }
    const { imageUrl, ...texts } = readMetadata(fetched);
    return { ...texts, thumbnailId: imageUrl ? await this.copyPicture(pageId, imageUrl) : null };
  }

  /** Stores a picture from elsewhere as the page's own upload. Gives null if it cannot be had or read. */
  async copyPicture(pageId: string, source: PictureSource, use: PictureUse = 'thumbnail'): Promise<string | null> {
    const upload = (file: FileHandle) => this.pictures.upload(pageId, file, { use });
    const store = async () =>
      (await receiveFile(await this.open(source), { pageId, maxBytes: LIMITS.pictureBytes }, upload)).id;
    try {
      return await (typeof source === 'string' ? this.pictureFetches.run(pageId, store) : store());
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  /** As a stream, which lets go of the bytes once they are on disk. */
  private async open(source: PictureSource): Promise<Readable> {
    if (typeof source !== 'string') return new PassThrough().end(source);
    const { body, isWhole } = await this.fetch(source, PICTURE);
    if (!isWhole) throw tooLarge(PICTURE.maxBytes);
    return new PassThrough().end(body);
  }

  private fetch(url: string, rules: typeof PAGE) {
    checkLookupIsOn(this.settings);
    return guardedFetch(url, { ...rules, allowed: this.settings.linkLookupAllowed });
  }
}
