import { Injectable } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import { OwnerMail } from '@backend/access/owner-mail';
import { inTransaction } from '@backend/platform/database';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Reactors } from '@backend/platform/jobs/reactors';
import { Settings } from '@backend/platform/settings';
import type { FeedItem } from '@domain/blocks/kinds/feed';
import { isSame } from '@domain/changes';
import { LIMITS } from '@domain/limits';
import { pageIdOf } from '@domain/log/streams';
import { msg } from '@domain/messages/links.generated';
import { heldContents } from '@domain/page/content';
import type { Page } from '@domain/page/state';
import { announce } from '@projections/announcements/announcements';
import { withoutHosts } from '@projections/pages/linked-hosts';
import { pagesProjector } from '@projections/pages/pages-projector';
import { pagesWithFeeds } from '@projections/pages/pages-queries';
import { bannedHostsOn } from '../banned-hosts';
import type { Fetched } from '../link-lookup/guarded-fetch';
import { PageReader } from '../page-reader';
import { FeedClient, isFeedsFault } from './feed-client';
import { feedUrlsIn } from './feed-contents';
import { afterFailure, NO_FAILURES, Sources } from './sources';
import { shownItemsIn, type Subscription, subscriptionIdOf, subscriptionsIn } from './stores';

const FOLLOW_FEEDS: JobType<{ pageId: string }> = { name: 'follow-feeds', concurrency: 4, backoff: doubling(15 * 60) };
const TELL_AFTER_MS = 24 * 60 * 60_000;

/** Those of a draft too, so that they are ready when it goes live. */
const followedBy = (page: Page) =>
  feedUrlsIn(heldContents(page).flatMap(({ blocks }) => blocks.filter(({ isActive }) => isActive))).slice(
    0,
    2 * LIMITS.feeds,
  );

/** Keeps a page's feeds current, with one job that comes round for as long as the page is published. */
@Injectable()
export class Feeds {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly reader: PageReader,
    private readonly client: FeedClient,
    private readonly sources: Sources,
    private readonly owners: OwnerMail,
    settings: Settings,
    reactors: Reactors,
  ) {
    if (!settings.linkLookup) return;
    jobs.handle(FOLLOW_FEEDS, ({ pageId }, { signal }) => this.follow(pageId, signal));
    // A backup has no jobs.
    jobs.forDuePages(
      'resume-feeds',
      6 * 60 * 60_000,
      () => pagesWithFeeds(db),
      (pageId) => this.wake(pageId),
    );
    reactors.add(async (events, session) => {
      for (const pageId of new Set(events.map(({ stream }) => pageIdOf(stream)))) {
        const page = (await reader.find(pageId))?.page;
        if (page && followedBy(page).length > 0) await this.wake(pageId, session);
      }
    });
  }

  async refresh(pageId: string): Promise<void> {
    await subscriptionsIn(this.db).updateMany({ pageId }, { $set: { dueAt: new Date(0) } });
    for (const feedUrl of await subscriptionsIn(this.db).distinct('feedUrl', { pageId }))
      if (feedUrl) await this.sources.makeDue(feedUrl);
    await this.wake(pageId);
  }

  private wake(pageId: string, session?: ClientSession): Promise<void> {
    return this.jobs.add(FOLLOW_FEEDS, { pageId }, { id: `feeds.${pageId}`, pageId }, session);
  }

  private async follow(pageId: string, signal: AbortSignal): Promise<Date | void> {
    const page = (await this.reader.find(pageId))?.page;
    if (!page || page.isBlocked) return;
    const times = [];
    for (const url of followedBy(withoutHosts(page, await bannedHostsOn(this.db, page)))) {
      const _id = subscriptionIdOf(pageId, url);
      const blank = {
        _id,
        pageId,
        url,
        title: '',
        siteUrl: '',
        dueAt: new Date(0),
        wasTold: false,
      };
      const before = (await subscriptionsIn(this.db).findOne({ _id })) ?? { ...blank, ...NO_FAILURES };
      const { items, ...now } = await this.lookAt(before, signal);
      // The page may have been erased during the fetch.
      if (!(await this.reader.find(pageId))) return;
      await inTransaction(this.db, (session) => this.save(before, { ...before, ...now }, items, session));
      times.push(Number(now.dueAt ?? before.dueAt));
    }
    const willBeSeen = page.isPublished || page.draft?.publishAt;
    if (willBeSeen && times.length > 0) return new Date(Math.min(...times));
  }

  /** Without `items` if nothing is known of those. */
  private async lookAt(
    before: Subscription,
    signal: AbortSignal,
  ): Promise<Partial<Subscription> & { items?: FeedItem[] }> {
    if (!before.feedUrl && before.dueAt > new Date()) return {};
    try {
      const { feedUrl, fetched } = await this.locate(before, signal);
      const source = await this.sources.current(feedUrl, signal, fetched);
      if (!source || source.isBeingFetched) return { feedUrl, dueAt: new Date(Date.now() + 2000) };
      const { content, dueAt, failures, failingSince, problem } = source;
      return { feedUrl, ...content, dueAt, failures, failingSince, problem };
    } catch (error) {
      if (!isFeedsFault(error) || signal.aborted) throw error;
      return afterFailure(before, error);
    }
  }

  /** A feed that keeps failing may have moved, so its site is asked again. */
  private async locate(
    { url, feedUrl, problem, dueAt, failures }: Subscription,
    signal: AbortSignal,
  ): Promise<{ feedUrl: string; fetched?: Fetched }> {
    if (!feedUrl) return this.client.find(url, signal);
    const mayHaveMoved = problem && feedUrl !== url && dueAt <= new Date() && (failures >= 5 || Number(dueAt) === 0);
    return mayHaveMoved ? this.client.find(url, signal).catch(() => ({ feedUrl })) : { feedUrl };
  }

  private async save(
    before: Subscription,
    after: Subscription,
    items: FeedItem[] | undefined,
    session: ClientSession,
  ): Promise<void> {
    const { _id, pageId, url, problem, failingSince } = after;
    const hasOtherItems = items !== undefined && (await this.show(after, items, session));
    const isPublic = hasOtherItems || after.title !== before.title || after.siteUrl !== before.siteUrl;
    const isLasting = failingSince !== null && Date.now() - failingSince.getTime() > TELL_AFTER_MS;
    // A restore starts the count of failures again, though the feed has not come back.
    const wasTold = isLasting || (before.wasTold && problem !== null);
    await subscriptionsIn(this.db).replaceOne({ _id }, { ...after, wasTold }, { upsert: true, session });
    if (isPublic || !isSame(problem, before.problem))
      await announce(this.db, { projector: pagesProjector.name, changes: [{ pageId, isPublic }] }, session);
    if (!problem || !isLasting || before.wasTold) return;
    const editor = this.owners.linkTo(pageId, 'builder');
    await this.owners.tell(pageId, msg.feedFailsSubject(), [msg.feedFails({ url }), problem, editor], { session });
  }

  /** Says whether they differ from those shown so far. */
  private async show(
    { _id: subscriptionId, pageId }: Subscription,
    items: FeedItem[],
    session: ClientSession,
  ): Promise<boolean> {
    const store = shownItemsIn(this.db);
    const current = { subscriptionId, shownUntil: null };
    const shown = await store.find(current, { sort: { rank: 1 }, session }).toArray();
    if (shown.length === items.length && shown.every((each, rank) => isSame(each, { ...each, ...items[rank] })))
      return false;
    const now = new Date();
    await store.updateMany(
      { ...current, id: { $nin: items.map(({ id }) => id) } },
      { $set: { shownUntil: now, pictureId: null } },
      { session },
    );
    for (const [rank, item] of items.entries()) {
      const update = { $set: { ...item, ...current, pageId, rank }, $setOnInsert: { shownFrom: now } };
      await store.updateOne({ _id: `${subscriptionId}/${item.id}` }, update, { upsert: true, session });
    }
    return true;
  }
}
