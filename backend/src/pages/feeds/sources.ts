import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import type { FeedItem } from '@domain/blocks/kinds/feed';
import type { Refusal } from '@domain/refusal';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import type { Fetched } from '../link-lookup/guarded-fetch';
import { FeedClient, isFeedsFault, keptForAMonth, noFeed } from './feed-client';
import { type Attempts, feedPicturesIn, shortHash, type Source, sourcesIn } from './stores';

const MINUTE_MS = 60_000;
const POLL_EVERY_MS = 15 * MINUTE_MS;
const LONGEST_WAIT_MS = 6 * 60 * MINUTE_MS;
/** Enough for a feed and its ten pictures. */
const FETCH_LASTS_MS = 3 * MINUTE_MS;

export const NO_FAILURES = { failures: 0, failingSince: null, problem: null };

/** Waits two minutes, and twice as long each time. */
export function afterFailure({ failures, failingSince }: Attempts, { reason }: Refusal, retryAfter = ''): Attempts {
  const asked = Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() || 0;
  const wait = Math.min(Math.max(2 ** (failures + 1) * MINUTE_MS, asked), LONGEST_WAIT_MS);
  return {
    dueAt: new Date(Date.now() + wait),
    failures: failures + 1,
    failingSince: failingSince ?? new Date(),
    problem: reason,
  };
}

/** Keeps one copy of each feed. Whichever page's job first finds it due fetches it for all. */
@Injectable()
export class Sources {
  private readonly sources: Collection<Source>;

  constructor(
    private readonly db: Db,
    private readonly client: FeedClient,
  ) {
    this.sources = sourcesIn(db);
  }

  /** `justFetched` saves a request, for a feed that has only now been found. */
  async current(feedUrl: string, signal: AbortSignal, justFetched?: Fetched): Promise<Source | null> {
    const _id = shortHash(feedUrl);
    const blank = { ...NO_FAILURES, dueAt: new Date(0), isBeingFetched: false };
    await this.sources
      .updateOne({ _id }, { $setOnInsert: blank, $set: { expiresAt: keptForAMonth() } }, { upsert: true })
      .catch(unlessDuplicate);
    // What has just been read is newer than any failure that the copy is waiting out.
    if (justFetched) await this.makeDue(feedUrl);
    const claimed = await this.sources.findOneAndUpdate(
      { _id, dueAt: { $lte: new Date() } },
      { $set: { dueAt: new Date(Date.now() + FETCH_LASTS_MS), isBeingFetched: true } },
    );
    if (!claimed) return this.sources.findOne({ _id });

    let outcome: Partial<Source> = { dueAt: claimed.dueAt };
    try {
      outcome = await this.poll(feedUrl, claimed, signal, justFetched);
    } finally {
      await this.sources.updateOne({ _id }, { $set: { ...outcome, isBeingFetched: false } });
    }
    const source = await this.sources.findOne({ _id });
    const pictures = { _id: { $in: source?.content?.items.flatMap(({ pictureId }) => pictureId ?? []) ?? [] } };
    await feedPicturesIn(this.db).updateMany(pictures, { $set: { expiresAt: keptForAMonth() } });
    return source;
  }

  async makeDue(feedUrl: string): Promise<void> {
    await this.sources.updateOne({ _id: shortHash(feedUrl), isBeingFetched: false }, { $set: { dueAt: new Date(0) } });
  }

  private async poll(feedUrl: string, known: Source, signal: AbortSignal, fetched?: Fetched): Promise<Partial<Source>> {
    // Refresh also tries again the pictures that could not be had.
    const retriesPictures = Number(known.dueAt) === 0 && Object.values(known.pictureIds ?? {}).includes(null);
    try {
      fetched ??= await this.client.fetch(feedUrl, signal, retriesPictures ? undefined : known.validators);
      const { etag, 'last-modified': modified } = fetched.headers;
      const bodyHash = shortHash(fetched.body);
      const isSame =
        known.content &&
        !retriesPictures &&
        (fetched.status === 304 || (fetched.status < 300 && bodyHash === known.bodyHash));
      const validators = { ...(etag && { 'if-none-match': etag }), ...(modified && { 'if-modified-since': modified }) };
      const news = isSame ? {} : { ...(await this.contentOf(fetched, known, signal)), bodyHash, validators };
      return { ...news, ...NO_FAILURES, dueAt: new Date(Date.now() + POLL_EVERY_MS) };
    } catch (error) {
      if (!isFeedsFault(error) || signal.aborted) throw error;
      return afterFailure(known, error, fetched?.headers['retry-after']);
    }
  }

  private async contentOf(fetched: Fetched, known: Source, signal: AbortSignal): Promise<Partial<Source>> {
    const document = await this.client.read(fetched);
    if (!('feed' in document)) throw noFeed();
    const pictureIds: Record<string, string | null> = {};
    const items: FeedItem[] = [];
    for (const { guid, pictureUrl, ...item } of document.feed.items) {
      const key = shortHash(pictureUrl);
      if (pictureUrl && !(key in pictureIds))
        pictureIds[key] = known.pictureIds?.[key] ?? (await this.client.copyPicture(pictureUrl, signal));
      items.push({ ...item, id: shortHash(guid), pictureId: pictureIds[key] ?? null });
    }
    signal.throwIfAborted();
    return { content: { ...document.feed, items }, pictureIds };
  }
}
