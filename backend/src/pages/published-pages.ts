import { crc32 } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import { Settings } from '@backend/platform/settings';
import type { Block } from '@domain/blocks/block';
import { lockedBlocks } from '@domain/blocks/locked';
import { schedulesOf, shownBlocks } from '@domain/blocks/visible';
import { ifGiven } from '@domain/changes';
import { heldContents, withItems } from '@domain/page/content';
import { usernameKey } from '@domain/page/profile';
import { publicView, type PublicView } from '@domain/page/public-view';
import { boundariesAround } from '@domain/page/schedule';
import type { Page } from '@domain/page/state';
import { followSchedule, switchTimes } from '@domain/page/switches';
import type { VisitorId } from '@domain/page/visitor-id';
import { type ShortLink, slugKey } from '@domain/short-links/short-link';
import { withoutHosts } from '@projections/pages/linked-hosts';
import type { PageDocument } from '@projections/pages/page-document';
import { pagesProjector } from '@projections/pages/pages-projector';
import { ReadModels } from '../platform/read-models';
import { type Ban, bannedHostsIn, bansOn } from './banned-hosts';
import { DomainBook } from './domain-book';
import { type FeedContents, feedContents, withFeeds } from './feeds/feed-contents';
import { PageReader } from './page-reader';

export interface PublishedPage {
  id: string;
  version: number;
  /** The latest version, which may have changed only what `view` does not show. */
  editedIn: number;
  view: PublicView;
  /** What `view` keeps back until a code is given. */
  lockedBlocks: Block[];
  /** By `slugKey`. */
  shortLinks: Map<string, ShortLink>;
  timeZone: string;
  analyticsEnabled: boolean;
  visitorId: VisitorId;
  isTrusted: boolean;
  /** The origin of its own domain. */
  ownOrigin?: string;
  /** Tells apart the views that schedules, feeds, bans and its domain make of one version. 0 if it has none of those. */
  stamp: number;
  /** When a schedule next changes the view. */
  until: number;
  /** Kept while a schedule has yet to change the view, which then needs no database. */
  source?: Source;
  /** Only for a draft behind its private link. */
  previewPath?: string;
}

/** A page's state, with what else decides how visitors get it. */
interface Source {
  document: PageDocument;
  bans: Ban[];
  feeds: FeedContents;
}

type Find = () => Promise<PageDocument | undefined>;

/** Where selling is off, a key that was connected earlier shows no product. */
export const asSiteAllows = (page: Page, { selling }: Settings): Page =>
  selling ? page : { ...page, payments: { ...page.payments, stripeKey: null } };

const CACHE_BYTES = 48 * 1024 * 1024;
/** Allows for the HTML that is kept beside each entry. */
const sizeOf = ({ view, source, lockedBlocks, shortLinks }: PublishedPage) =>
  24_000 +
  4 * JSON.stringify(source ?? view).length +
  2 * JSON.stringify([lockedBlocks, ...shortLinks.values()]).length;

/** What visitors can reach, held in memory until it changes. Unpublished pages are simply not found. */
@Injectable()
export class PublishedPages {
  private readonly idsByUsername = new Map<string, string>();
  private readonly cache = new LRUCache<string, PublishedPage>({
    maxSize: CACHE_BYTES,
    sizeCalculation: sizeOf,
    dispose: (page, id) => {
      const name = usernameKey(page.view.username);
      if (this.idsByUsername.get(name) === id) this.idsByUsername.delete(name);
      for (const listener of this.evictionListeners) listener(page);
    },
  });
  private readonly evictionListeners: ((page: PublishedPage) => void)[] = [];
  /** Loads in flight, shared between requests. Cleared on any change, as they may hold the older page. */
  private readonly joinable = new Map<string, Promise<PublishedPage | undefined>>();
  /** For each load under way, the pages that changed since it began. */
  private readonly loads = new Set<{ changed: Set<string> | 'everything' }>();

  constructor(
    private readonly reader: PageReader,
    private readonly domains: DomainBook,
    private readonly db: Db,
    private readonly settings: Settings,
    readModels: ReadModels,
  ) {
    readModels.onChange(pagesProjector, (changes) => {
      if (changes === 'everything') this.forgetAll();
      else for (const { pageId } of changes) this.forget(pageId);
    });
  }

  async byId(id: string): Promise<PublishedPage | undefined> {
    return this.cached(id) ?? this.loadOnce(`id ${id}`, () => this.reader.find(id));
  }

  /** A former username gives the page too. */
  async byUsername(username: string): Promise<PublishedPage | undefined> {
    return (
      this.cachedNamed(username) ??
      this.loadOnce(`name ${username}`, () => this.reader.findNamed(usernameKey(username)))
    );
  }

  isCached(page: PublishedPage): boolean {
    return this.cache.peek(page.id) === page;
  }

  /** Hears of each page that leaves the cache, because it changed or to make room. */
  onEvict(listener: (page: PublishedPage) => void): void {
    this.evictionListeners.push(listener);
  }

  forget(pageId: string): void {
    this.cache.delete(pageId);
    this.joinable.clear();
    for (const { changed } of this.loads) if (changed !== 'everything') changed.add(pageId);
  }

  private forgetAll(): void {
    this.cache.clear();
    this.joinable.clear();
    for (const load of this.loads) load.changed = 'everything';
  }

  cachedNamed(username: string): PublishedPage | undefined {
    return ifGiven(this.idsByUsername.get(usernameKey(username)), (id) => this.cached(id));
  }

  cached(id: string): PublishedPage | undefined {
    const page = this.cache.get(id);
    if (!page?.source || Date.now() < page.until) return page;
    // A switch may have taken it down.
    this.cache.delete(id);
    return this.remember(this.toPublished(page.source));
  }

  /** Without this, an edit to a busy page would send every one of its visitors to the database at once. */
  private loadOnce(key: string, find: Find): Promise<PublishedPage | undefined> {
    const loading: Promise<PublishedPage | undefined> =
      this.joinable.get(key) ??
      this.load(find).finally(() => this.joinable.get(key) === loading && this.joinable.delete(key));
    this.joinable.set(key, loading);
    return loading;
  }

  private async load(find: Find): Promise<PublishedPage | undefined> {
    const load: { changed: Set<string> | 'everything' } = { changed: new Set() };
    this.loads.add(load);
    const source = await this.sourceOf(find).finally(() => this.loads.delete(load));
    if (!source) return undefined;
    const { _id: id } = source.document;
    const isCurrent = load.changed !== 'everything' && !load.changed.has(id);
    return isCurrent ? (this.cached(id) ?? this.remember(this.toPublished(source))) : this.toPublished(source);
  }

  private async sourceOf(find: Find): Promise<Source | undefined> {
    const document = await find();
    if (!document) return undefined;
    const blocks = heldContents(document.page).flatMap((content) => content.blocks);
    const [bans, feeds] = await Promise.all([
      bansOn(this.db, document.page),
      feedContents(this.db, document._id, blocks),
    ]);
    return { document, bans, feeds };
  }

  private remember(page: PublishedPage | undefined): PublishedPage | undefined {
    if (!page) return undefined;
    this.cache.set(page.id, page);
    this.idsByUsername.set(usernameKey(page.view.username), page.id);
    return page;
  }

  private toPublished(source: Source): PublishedPage | undefined {
    const { document, bans, feeds } = source;
    const now = Date.now();
    const { _id: id, publicVersion: version } = document;
    const { page } = followSchedule(document.page, now);
    const shown = withFeeds(withoutHosts(asSiteAllows(page, this.settings), bannedHostsIn(bans)), feeds);
    const view = publicView(shown, now);
    if (!view) return undefined;

    const switches = switchTimes(document.page).map((start) => ({ start, timezone: 'UTC' }));
    const { since, until } = boundariesAround([...schedulesOf(withItems(page)), ...switches], now);
    const { ownOrigin } = this.domains.addressOf(id);
    const varies = since > 0 || until < Infinity || feeds.size > 0 || bans.length > 0 || ownOrigin;
    const { timeZone, analyticsEnabled, visitorId, isTrusted } = page;
    return {
      id,
      version,
      editedIn: document.page.version,
      view,
      lockedBlocks: lockedBlocks(shownBlocks(withItems(shown), now)),
      shortLinks: new Map(shown.shortLinks.map((link) => [slugKey(link.slug), link])),
      timeZone,
      analyticsEnabled,
      visitorId,
      isTrusted,
      ownOrigin,
      stamp: varies ? crc32(JSON.stringify([view, ownOrigin])) : 0,
      until,
      source: until < Infinity ? source : undefined,
    };
  }
}
