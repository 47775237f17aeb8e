import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import { feedLabels } from '@backend/pages/feeds/feed-contents';
import { PageReader } from '@backend/pages/page-reader';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import type { Beacon } from '@domain/api/tracking';
import { blockIdOf } from '@domain/blocks/parts';
import { msg } from '@domain/messages/site.generated';
import { pageNotFound } from '@domain/page/decide';
import { isPublic, type PublicView } from '@domain/page/public-view';
import type { Page } from '@domain/page/state';
import { followSchedule } from '@domain/page/switches';
import { invalid } from '@domain/refusal';
import { clickableIds, clickIdsOf } from '@domain/traffic/clickable';

const CACHE_BYTES = 4 * 1024 * 1024;

export type TrackedPage = Pick<PublishedPage, 'id' | 'version' | 'timeZone' | 'analyticsEnabled' | 'visitorId'>;

/** Checks a beacon against the version that its visitor saw, which the creator may have changed or unpublished since. */
@Injectable()
export class SeenPages {
  private readonly versions = new LRUCache<string, Page, { pageId: string; pageVersion: number }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (page) => 2 * JSON.stringify(page).length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.reader.at(context.pageId, context.pageVersion),
  });

  constructor(
    private readonly pages: PublishedPages,
    private readonly reader: PageReader,
    private readonly db: Db,
  ) {}

  /** Gives the page as it is now, or refuses the beacon. */
  async admit({ pageId, pageVersion, type, linkId }: Beacon): Promise<TrackedPage> {
    const clickedId = type === 'click' ? linkId : undefined;
    const live = await this.pages.byId(pageId);
    if (live && (!clickedId || !live.analyticsEnabled || shows(live, clickedId))) return live;

    // Without a version, a beacon is taken to be of the page as it is now.
    if (!pageVersion) throw live ? linkNotOnPage() : pageNotFound();
    const { page, publicVersion } = (await this.reader.find(pageId)) ?? {};
    if (!page || !publicVersion || page.isBlocked) throw pageNotFound();
    const seen =
      pageVersion < page.version
        ? await this.versions.forceFetch(`${pageId} ${pageVersion}`, { context: { pageId, pageVersion } })
        : page;
    // A scheduled switch reaches visitors just before it has a version of its own.
    const now = Date.now();
    const shown = [seen, followSchedule(seen, now).page].filter(isPublic);
    if (shown.length === 0) throw live ? linkNotOnPage() : pageNotFound();
    const wasShown = (linkId: string) => shown.some((state) => clickableIds(state, now).has(linkId));
    const wasInFeed = async (linkId: string) =>
      wasShown(blockIdOf(linkId)) && (await feedLabels(this.db, pageId, [linkId])).length > 0;
    if (clickedId && !wasShown(clickedId) && !(await wasInFeed(clickedId))) throw linkNotOnPage();
    const { timeZone, analyticsEnabled, visitorId } = page;
    return { id: pageId, version: publicVersion, timeZone, analyticsEnabled, visitorId };
  }
}

const linkNotOnPage = () => invalid('link_not_on_page', msg.linkNotOnPage());

const targetIds = new WeakMap<PublicView, Set<string>>();

function shows({ view }: PublishedPage, linkId: string): boolean {
  const ids = targetIds.get(view) ?? clickIdsOf([...view.blocks, ...view.socialLinks]);
  targetIds.set(view, ids);
  return ids.has(linkId);
}
