import { Injectable } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import { lastVersions } from '@backend/analytics/events/traffic-events';
import { eraseLeftOut } from '@backend/analytics/left-out';
import { forgetBuyersVisits } from '@backend/audience/payments/order';
import { StripeAccounts } from '@backend/audience/payments/stripe-accounts';
import { announceDomains, domainsIn } from '@backend/pages/domain-book';
import { Pictures } from '@backend/pages/pictures/pictures';
import { inTransaction } from '@backend/platform/database';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { deleteOwnedBy } from '@backend/platform/stores';
import { EventLog } from '@domain/log/event-log';
import { pageStream, trafficStream } from '@domain/log/streams';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { cutoffsIn, erasuresIn, goneFrom, goneInAll } from '@projections/erasures';
import { erasePage } from '@projections/maintenance/erase-page';
import { pagesProjector } from '@projections/pages/pages-projector';
import { replaceAll } from '@projections/support/replace-all';
import { dropTraffic } from '@projections/traffic/drop-traffic';
import { trafficProjector } from '@projections/traffic/traffic-projector';

const ERASE_PAGE: JobType<{ pageId: string }> = { name: 'erase-page', concurrency: 4, backoff: doubling(60) };
const ERASE_TRAFFIC: typeof ERASE_PAGE = { ...ERASE_PAGE, name: 'erase-traffic' };
/** With EventStoreDB this can take hours. `version` is the sum of a cut-off's versions. Without it, the whole page was erased. */
const PURGE_LOG: JobType<{ pageId: string; version?: number }> = {
  name: 'purge-log',
  concurrency: 100,
  backoff: doubling(3600),
};

const idFor = ({ name }: JobType, pageId: string) => `${name}.${pageId}`;

const unfinished = () => new Refusal('unavailable', 'erasure_unfinished', msg.erasureUnfinished());

/** Clears what a deleted page leaves, or a page's traffic up to some point: first from the stores, and then from the log's disk. */
@Injectable()
export class Erasure {
  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly jobs: Jobs,
    private readonly pictures: Pictures,
    private readonly stripe: StripeAccounts,
  ) {
    jobs.handle(ERASE_PAGE, ({ pageId }) => this.clearPage(pageId));
    jobs.handle(ERASE_TRAFFIC, ({ pageId }) => this.clearTraffic(pageId));
    jobs.handle(PURGE_LOG, async ({ pageId: _id, version }) => {
      await log.purge();
      const done = { $unset: { isPending: true } } as const;
      if (!version) return void (await erasuresIn(db).updateOne({ _id }, done));
      await inTransaction(db, async (session) => {
        const isLatest = goneInAll(await cutoffsIn(db).findOne({ _id }, { session })) === version;
        if (isLatest) await cutoffsIn(db).updateOne({ _id }, done, { session });
      });
    });
  }

  /** From this transaction on, the pages are served nowhere. */
  async beginPages(pageIds: string[], session: ClientSession): Promise<void> {
    const erasures = pageIds.map((_id) => ({ _id, at: new Date(), isPending: true as const }));
    await replaceAll(erasuresIn(this.db), erasures, session);
    for (const pageId of pageIds)
      await this.jobs.add(ERASE_PAGE, { pageId }, { id: idFor(ERASE_PAGE, pageId) }, session);
  }

  /** Says whether they were cleared in time. If not, their jobs go on. */
  async awaitPages(pageIds: string[], withinMs: number): Promise<boolean> {
    const left = await Promise.all(
      pageIds.map((pageId) => this.jobs.afterFirstRun(idFor(ERASE_PAGE, pageId), withinMs)),
    );
    return left.every((job) => !job);
  }

  async awaitPagesOrRefuse(pageIds: string[]): Promise<void> {
    if (!(await this.awaitPages(pageIds, Infinity))) throw unfinished();
  }

  /** What the stores know of a page's traffic, which no cut-off in the log reaches. */
  async eraseTrafficOutsideLog(pageId: string, before: number): Promise<void> {
    await eraseLeftOut(this.db, pageId, before);
    await forgetBuyersVisits(this.db, pageId, before);
  }

  async eraseAllTraffic(pageId: string): Promise<void> {
    await this.eraseTrafficOutsideLog(pageId, Date.now());
    await this.beginTraffic(pageId, await lastVersions(this.log, pageId));
    const job = await this.jobs.afterFirstRun(idFor(ERASE_TRAFFIC, pageId), Infinity);
    if (job && (job.error ?? !job.ranAt)) throw unfinished();
  }

  /** Takes the last version to go from each lane. */
  async beginTraffic(pageId: string, versions: Map<number, number>): Promise<void> {
    if (versions.size === 0) return;
    const fields = [...versions].map(([lane, version]) => [lane === 0 ? 'version' : `lanes.${lane}`, version] as const);
    await inTransaction(this.db, async (session) => {
      const cutOff = { $max: Object.fromEntries(fields), $set: { isPending: true as const } };
      await cutoffsIn(this.db).updateOne({ _id: pageId }, cutOff, { upsert: true, session });
      await this.jobs.add(ERASE_TRAFFIC, { pageId }, { id: idFor(ERASE_TRAFFIC, pageId), pageId }, session);
    });
  }

  /** Traffic is erased last, as it takes longest. */
  private async clearPage(pageId: string): Promise<void> {
    const { db, log } = this;
    await erasePage({ db, log, projector: pagesProjector }, pageId);
    await this.stripe.closeShop(pageId);
    await this.pictures.eraseAll(pageId);
    await log.erase(pageStream(pageId));
    const hadDomain = await domainsIn(db).findOne({ _id: pageId });
    await deleteOwnedBy(db, 'page', [pageId]);
    if (hadDomain) await announceDomains(db, [pageId]);
    for (const lane of await log.lanes()) await lane.erase(trafficStream(pageId));
    await erasePage({ db, log, projector: trafficProjector }, pageId);
    await this.jobs.add(PURGE_LOG, { pageId }, { id: idFor(PURGE_LOG, pageId) });
  }

  private async clearTraffic(pageId: string): Promise<Date | void> {
    const { db, log } = this;
    const cutoff = await cutoffsIn(db).findOne({ _id: pageId, isPending: true });
    if (!cutoff) return;
    for (const lane of await log.lanes()) {
      const upTo = goneFrom(lane.number, cutoff);
      if (upTo > 0) await lane.truncate(trafficStream(pageId), upTo);
    }
    // A rebuild that is under way may still hold the traffic.
    if (!(await dropTraffic({ db, log }, cutoff))) return new Date(Date.now() + 10_000);
    // Under an id of its own, or it could replace the purge of a page that was erased meanwhile.
    await this.jobs.add(
      PURGE_LOG,
      { pageId, version: goneInAll(cutoff) },
      { id: idFor(PURGE_LOG, `${pageId}.traffic`), pageId },
    );
  }
}
