import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { Binary, Db } from 'mongodb';
import { receiveFile } from '@backend/platform/http/receive-file';
import { heavyWork } from '@backend/platform/page-limiter';
import { runChild } from '@backend/platform/run-child';
import { Settings } from '@backend/platform/settings';
import { tryJson } from '@domain/fields';
import { formatBytes, LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/links.generated';
import { invalid, Refusal } from '@domain/refusal';
import { type Fetched, guardedFetch, statusRefusal } from '../link-lookup/guarded-fetch';
import { runDecoder } from '../pictures/run-decoder';
import type { Document } from './read-document';
import { feedPicturesIn, shortHash } from './stores';
import { appleLookUpFor, guessesFor, knownFeedFor } from './usual-addresses';

const FEED_TYPES = 'application/rss+xml, application/atom+xml, application/feed+json, text/html;q=0.8, */*;q=0.5';
const PICTURE = { accept: 'image/webp,image/png,image/jpeg', maxBytes: 5 * 1024 * 1024, timeoutMs: 5000 };
/** All feeds share one place in the line for heavy work, so that they hold up nobody's upload. */
const AS_PAGE = 'feeds';

export const keptForAMonth = () => new Date(Date.now() + 30 * 24 * 60 * 60_000);
export const noFeed = () => invalid('feed_not_found', msg.noFeedThere());
const tooLarge = () => invalid('feed_too_large', msg.feedTooLarge({ limit: formatBytes(LIMITS.feedBytes) }));
/** As opposed to this server being too busy. */
export const isFeedsFault = (error: unknown): error is Refusal => error instanceof Refusal && error.kind === 'invalid';

/** Fetches and reads feeds and their pictures, through the guarded client. */
@Injectable()
export class FeedClient {
  constructor(
    private readonly db: Db,
    private readonly settings: Settings,
  ) {}

  /** Gives an error page too. */
  async fetch(url: string, signal: AbortSignal, headers?: Record<string, string>): Promise<Fetched> {
    const rules = { accept: FEED_TYPES, maxBytes: LIMITS.feedBytes, timeoutMs: 20_000, takesAnyStatus: true };
    const fetched = await guardedFetch(url, { ...rules, headers, signal, allowed: this.settings.linkLookupAllowed });
    if (!fetched.isWhole) throw tooLarge();
    return fetched;
  }

  read({ url, status, contentType, body }: Fetched): Promise<Document> {
    if (status >= 300) throw statusRefusal(status);
    const task = {
      script: join(__dirname, 'main.js'),
      args: [url.href, contentType],
      execArgv: ['--max-old-space-size=300'],
    };
    return this.asHeavyWork(body, (file) =>
      runChild<Document>({ ...task, file, whenTooSlow: tooLarge, whenOutOfMemory: tooLarge }),
    );
  }

  /** The address of the feed that belongs to any address, and the answer that showed it to be one. */
  async find(address: string, signal: AbortSignal): Promise<{ feedUrl: string; fetched: Fetched }> {
    const first = knownFeedFor(address) ?? (await this.askApple(address, signal)) ?? address;
    const fetched = await this.fetch(first, signal);
    const document = await this.read(fetched);
    if ('feed' in document) return { feedUrl: first, fetched };
    for (const feedUrl of document.feedUrls.length > 0 ? document.feedUrls : guessesFor(fetched.url.href)) {
      const guess = await this.fetch(feedUrl, signal);
      if (guess.status < 300 && 'feed' in (await this.read(guess))) return { feedUrl, fetched: guess };
    }
    throw noFeed();
  }

  /** Stores a small copy, and gives its id. Null if it cannot be had or read. */
  async copyPicture(url: string, signal: AbortSignal): Promise<string | null> {
    try {
      const { body, isWhole } = await guardedFetch(url, {
        ...PICTURE,
        signal,
        allowed: this.settings.linkLookupAllowed,
      });
      if (!isWhole) return null;
      const { webp, small = webp } = await this.asHeavyWork(body, (file) => runDecoder(file, { use: 'thumbnail' }));
      const _id = shortHash(small);
      await feedPicturesIn(this.db).replaceOne(
        { _id },
        { webp: new Binary(small), expiresAt: keptForAMonth() },
        { upsert: true },
      );
      return _id;
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  private async askApple(address: string, signal: AbortSignal): Promise<string | undefined> {
    const url = appleLookUpFor(address);
    const answer = url && tryJson(String((await this.fetch(url, signal)).body));
    const feedUrl = (answer as { results?: { feedUrl?: unknown }[] } | undefined)?.results?.[0]?.feedUrl;
    return typeof feedUrl === 'string' ? feedUrl : undefined;
  }

  private asHeavyWork<Result>(bytes: Buffer, work: (file: FileHandle) => Promise<Result>): Promise<Result> {
    return receiveFile(Readable.from([bytes]), { pageId: AS_PAGE, maxBytes: LIMITS.feedBytes }, (file) =>
      heavyWork.run(AS_PAGE, () => work(file)),
    );
  }
}
