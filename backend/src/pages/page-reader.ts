import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import { ifGiven } from '@domain/changes';
import { wordSummary } from '@domain/history/describe-change';
import { EventLog, LogUnavailable } from '@domain/log/event-log';
import { isStreamName, pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/page.generated';
import { evolveStored, noPage } from '@domain/page/page';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { erasuresIn } from '@projections/erasures';
import { changeOf, changesBefore, type RecordedChange, SNAPSHOT_EVERY, snapshotUpTo } from '@projections/pages/history';
import { advance, blankDocument, type PageDocument } from '@projections/pages/page-document';
import { pagesIn, pagesProjector } from '@projections/pages/pages-projector';
import { lastPageNamed } from '@projections/pages/pages-queries';
import { parseTexts } from '@projections/pages/parse-texts';
import { ownGeneration } from '@projections/runner/checkpoint';
import { yielding } from '@projections/support/yielding';
import { storeIn } from '../platform/stores';

const CACHE_BYTES = 16 * 1024 * 1024;

/** A page according to the log, however late the projector is. Only the events after a known state are folded. */
@Injectable()
export class PageReader {
  private readonly cache = new LRUCache<string, PageDocument>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (document) => 2 * JSON.stringify(document).length,
  });
  /** Loads in flight. While the read model is rebuilt, each folds a page's whole history. */
  private readonly loads = new Map<string, Promise<PageDocument>>();

  constructor(
    private readonly log: EventLog,
    private readonly db: Db,
  ) {}

  async current(pageId: string): Promise<Page> {
    return (await this.document(pageId)).page;
  }

  async document(pageId: string): Promise<PageDocument> {
    const known = this.cache.get(pageId) ?? this.loads.get(pageId);
    // Even after another caller's load, as that may have read the log before this call.
    if (known) return this.upToDate(await known);
    const load = this.projected(pageId).then(({ document }) => this.upToDate(document));
    this.loads.set(pageId, load);
    return load.finally(() => this.loads.delete(pageId));
  }

  /** For visitors, who may name anything. If the log is out of reach, they get the last known state. */
  async find(pageId: string): Promise<PageDocument | undefined> {
    if (!isStreamName(pageStream(pageId)) || (await erasuresIn(this.db).findOne({ _id: pageId }))) return undefined;
    const document = await this.document(pageId).catch(async (error: unknown) => {
      if (!(error instanceof LogUnavailable)) throw error;
      const [remembered, { document }] = [this.cache.peek(pageId), await this.projected(pageId)];
      const known = remembered && remembered.page.version > document.page.version ? remembered : document;
      if (known.page.version === 0) throw error;
      return known;
    });
    return document.page.version > 0 ? document : undefined;
  }

  /** A claim knows a name at once. The read model also knows the former ones that are no longer held. */
  async findNamed(key: string): Promise<PageDocument | undefined> {
    const claim = await storeIn<{ _id: string; pageId: string }>(this.db, 'usernames').findOne({ _id: key });
    const document = await ifGiven(claim?.pageId ?? (await lastPageNamed(this.db, key)), (id) => this.find(id));
    const hasHadName =
      document?.usernameKey === key || document?.page.formerUsernames.some((former) => former.key === key);
    return hasHadName ? document : undefined;
  }

  /** The page as it once was, folded from the nearest snapshot, or from `earlier` if that is nearer. */
  async at(pageId: string, version: number, earlier = noPage): Promise<Page> {
    let page = earlier;
    if (version - page.version >= SNAPSHOT_EVERY) {
      const pages = await ownGeneration(this.db, pagesProjector);
      page = (pages && (await snapshotUpTo(pages, pageId, version))) ?? page;
    }
    if (page.version < version) {
      for await (const event of this.eventsAfter(pageId, page.version)) {
        page = evolveStored(page, event);
        if (page.version === version) break;
      }
    }
    if (page.version !== version || version === 0) {
      throw new Refusal('missing', 'version_not_found', msg.versionNotFound({ version }));
    }
    return page;
  }

  /** The latest changes that are older than the version `before`, newest first. */
  async changes(pageId: string, before: number, limit: number, language: string): Promise<RecordedChange<string>[]> {
    const { generation, document } = await this.projected(pageId);
    let { page } = document;
    const changes = generation
      ? await changesBefore(generation, pageId, Math.min(before, page.version + 1), limit)
      : [];
    for await (const event of this.eventsAfter(pageId, page.version)) {
      if (event.version >= before) break;
      changes.unshift(changeOf(event, page));
      changes.splice(limit);
      page = evolveStored(page, event);
    }
    return changes.map((change) => ({ ...change, summary: wordSummary(change.summary, language) }));
  }

  private async upToDate(known: PageDocument): Promise<PageDocument> {
    const { _id: pageId } = known;
    let document = known;
    for await (const event of this.eventsAfter(pageId, known.page.version)) document = advance(document, event);
    if (document !== this.cache.peek(pageId)) await parseTexts(document.page);
    if (document.page.version > (this.cache.peek(pageId)?.page.version ?? 0)) this.cache.set(pageId, document);
    return document;
  }

  private eventsAfter(pageId: string, version: number) {
    return yielding(this.log.read(pageStream(pageId), { from: version + 1 }));
  }

  /** The read model is the same fold, so it serves as a snapshot. */
  private async projected(pageId: string) {
    const generation = await ownGeneration(this.db, pagesProjector);
    const stored = generation && (await pagesIn(generation).findOne({ _id: pageId }));
    return { generation, document: stored ?? blankDocument(pageId) };
  }
}
