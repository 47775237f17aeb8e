import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import pLimit from 'p-limit';
import { OwnerMail } from '@backend/access/owner-mail';
import { inTransaction } from '@backend/platform/database';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Settings } from '@backend/platform/settings';
import type { LinkCheck } from '@domain/api/link-checks';
import { msg } from '@domain/messages/links.generated';
import type { Page } from '@domain/page/state';
import { Refusal } from '@domain/refusal';
import { DAY_MS } from '@domain/traffic/period';
import { withoutHosts } from '@projections/pages/linked-hosts';
import { listedPages } from '@projections/pages/pages-queries';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import { bannedHostsOn } from '../banned-hosts';
import { PageReader } from '../page-reader';
import { afterFinding, checkableUrls, checksIn, newCheck, type StoredCheck } from './link-check';
import { LinkProber } from './link-prober';

const CHECK_LINKS: JobType<{ pageId: string }> = { name: 'check-links', concurrency: 4, backoff: doubling(60 * 60) };
/** For each page. The rest wait for its next run. */
const CHECKS_IN_A_RUN = 500;
const SECOND_TRY_AFTER_MS = 2000;

const jobIdOf = (pageId: string) => `link-checks.${pageId}`;

/** Looks for a page's dead links, with one job that comes round at least daily while the page is published. */
@Injectable()
export class LinkChecks {
  private readonly checks: Collection<StoredCheck>;

  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly reader: PageReader,
    private readonly prober: LinkProber,
    private readonly owners: OwnerMail,
    settings: Settings,
  ) {
    this.checks = checksIn(db);
    if (!settings.linkLookup) return;
    jobs.handle(CHECK_LINKS, ({ pageId }, { signal }) => this.run(pageId, signal));
    // At a random time, so that pages are spread over the day.
    jobs.forDuePages(
      'plan-link-checks',
      DAY_MS,
      () => this.pagesWithoutJob(),
      (pageId) => this.plan(pageId, Date.now() + Math.random() * DAY_MS),
    );
  }

  async list(pageId: string): Promise<LinkCheck[]> {
    const [page, stored] = await Promise.all([this.reader.current(pageId), this.checks.find({ pageId }).toArray()]);
    const byUrl = new Map(stored.map((check) => [check.url, check]));
    return [...checkableUrls(page)].map(([url, items]) => {
      const {
        status,
        reason,
        checkedAt,
        isAskedFor: isDue,
        isDismissed,
        isLeftOut,
      } = byUrl.get(url) ?? newCheck(pageId, url);
      return { url, status, reason, checkedAt: checkedAt?.toISOString() ?? null, isDue, isDismissed, isLeftOut, items };
    });
  }

  async checkNow(pageId: string): Promise<void> {
    const urls = await this.urlsToCheck(pageId, await this.reader.current(pageId));
    await this.checks.updateMany(
      { pageId, url: { $in: urls }, isLeftOut: false },
      { $set: { dueAt: new Date(), isAskedFor: true } },
    );
    await this.plan(pageId, Date.now());
  }

  async mark(pageId: string, url: string, marks: Partial<Pick<LinkCheck, 'isDismissed' | 'isLeftOut'>>): Promise<void> {
    if (!checkableUrls(await this.reader.current(pageId)).has(url))
      throw new Refusal('missing', 'link_not_found', msg.addressNotOnPage());
    const check = newCheck(pageId, url);
    await this.checks.insertOne(check).catch(unlessDuplicate);
    const forgotten = marks.isLeftOut && {
      status: 'unknown' as const,
      reason: null,
      failingSince: null,
      isAskedFor: false,
    };
    await this.checks.updateOne({ _id: check._id }, { $set: { ...marks, ...forgotten } });
  }

  private async pagesWithoutJob(): Promise<string[]> {
    const ids = (await listedPages(this.db, 0, 0)).map(({ id }) => id);
    const planned = new Set((await this.jobs.find(ids.map(jobIdOf))).map(({ pageId }) => pageId));
    return ids.filter((id) => !planned.has(id));
  }

  private plan(pageId: string, at: number): Promise<void> {
    return this.jobs.add(CHECK_LINKS, { pageId }, { id: jobIdOf(pageId), pageId, dueAt: new Date(at) });
  }

  /** Gives each a record, and drops the records that hold no choice of the team's and are no longer needed. */
  private async urlsToCheck(pageId: string, page: Page): Promise<string[]> {
    const urls = page.isBlocked
      ? []
      : [...checkableUrls(withoutHosts(page, await bannedHostsOn(this.db, page))).keys()];
    await this.checks.deleteMany({ pageId, url: { $nin: urls }, isLeftOut: false, wasTold: false });
    const known = new Set(await this.checks.distinct('url', { pageId }));
    const fresh = urls.filter((url) => !known.has(url)).map((url) => newCheck(pageId, url));
    if (fresh.length > 0) await this.checks.insertMany(fresh, { ordered: false }).catch(unlessDuplicate);
    return urls;
  }

  private async run(pageId: string, signal: AbortSignal): Promise<Date | void> {
    const page = (await this.reader.find(pageId))?.page;
    if (!page) return;
    const wanted = { pageId, url: { $in: await this.urlsToCheck(pageId, page) }, isLeftOut: false };
    const due = await this.checks
      .find({ ...wanted, dueAt: { $lte: new Date() } }, { sort: { dueAt: 1 }, limit: CHECKS_IN_A_RUN })
      .toArray();
    await pLimit(4).map(due, (check) => this.check(check, signal));
    const next = await this.checks.findOne(wanted, { sort: { dueAt: 1 } });
    if (next && next.dueAt <= new Date()) return next.dueAt;
    await this.tellOwners(page, await this.checks.find({ ...wanted, status: 'broken', wasTold: false }).toArray());
    if (page.isPublished && !page.isBlocked)
      return new Date(Math.min(Number(next?.dueAt ?? Infinity), Date.now() + DAY_MS));
  }

  private async check(check: StoredCheck, signal: AbortSignal): Promise<void> {
    // A long run gives the team time to leave one out.
    const stillWanted = { _id: check._id, isLeftOut: false };
    if (signal.aborted || !(await this.checks.findOne(stillWanted))) return;
    let finding = await this.prober.probe(check.url, signal);
    if (check.isAskedFor && finding !== 'ok' && finding !== 'unknown') {
      await setTimeout(SECOND_TRY_AFTER_MS, undefined, { signal });
      finding = await this.prober.probe(check.url, signal);
    }
    await this.checks.updateOne(stillWanted, { $set: afterFinding(check, finding, Date.now()) });
  }

  private async tellOwners({ username }: Page, broken: StoredCheck[]): Promise<void> {
    const pageId = broken[0]?.pageId;
    if (!pageId) return;
    const lines = broken.slice(0, 50).map(({ url, reason }) => msg.brokenLink({ url, reason: reason ?? '' }));
    const paragraphs = [[msg.linksBroken(), ...lines], msg.nothingHidden(), this.owners.linkTo(pageId, 'builder')];
    await inTransaction(this.db, async (session) => {
      const untold = { _id: { $in: broken.map(({ _id }) => _id) }, wasTold: false };
      const { modifiedCount: count } = await this.checks.updateMany(untold, { $set: { wasTold: true } }, { session });
      if (count > 0)
        await this.owners.tell(pageId, msg.linksBrokenSubject({ count, username }), paragraphs, { session });
    });
  }
}
