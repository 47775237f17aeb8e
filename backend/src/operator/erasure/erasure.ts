import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Db } from 'mongodb';
import pLimit from 'p-limit';
import { announceDomains, domainsIn } from '@backend/pages/domain-book';
import { Pictures } from '@backend/pages/pictures/pictures';
import { waitOutFailover } from '@backend/platform/failover';
import { Logger } from '@backend/platform/logger';
import { deleteOwnedBy } from '@backend/platform/stores';
import { EventLog } from '@domain/log/event-log';
import { pageStream, trafficStream } from '@domain/log/streams';
import { Refusal } from '@domain/refusal';
import { erasuresIn } from '@projections/erasures';
import { erasePage } from '@projections/maintenance/erase-page';
import { pagesProjector } from '@projections/pages/pages-projector';
import { pause } from '@projections/support/pause';
import { trafficProjector } from '@projections/traffic/traffic-projector';

const RESUME_EVERY_MS = 60_000;
/** Long enough to start a scavenge, or to hear that it is refused. */
const AWAIT_PURGE_MS = 1000;

/** Clears everything that a deleted page leaves. Once it is on the list of erasures, any process can finish the job. */
@Injectable()
export class Erasure implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly running = new Map<string, Promise<boolean>>();
  private readonly limit = pLimit(4);
  private readonly purging = new Set<string>();
  private isStopping = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly pictures: Pictures,
    private readonly logger: Logger,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await waitOutFailover(this.logger, () => this.resume());
    this.timer = setInterval(() => void this.resume().catch(() => undefined), RESUME_EVERY_MS);
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    this.isStopping = true;
    await Promise.all(this.running.values());
  }

  /**
   * Says whether all went well. If not, it is tried again each minute. The log's purge can take hours,
   * so it goes on in the background, and after a stop the next start takes it up.
   */
  async finish(pageIds: string[]): Promise<boolean> {
    return (await Promise.all(pageIds.map((pageId) => this.finishPage(pageId)))).every(Boolean);
  }

  async finishOrRefuse(pageIds: string[]): Promise<void> {
    if (await this.finish(pageIds)) return;
    throw new Refusal(
      'unavailable',
      'erasure_unfinished',
      'It is gone for everyone. A running server will finish erasing its data.',
    );
  }

  private finishPage(pageId: string): Promise<boolean> {
    const job =
      this.running.get(pageId) ??
      this.limit(() => this.clear(pageId))
        .then(() => this.startPurge(pageId))
        .catch((error: unknown) => this.putOff(error))
        .finally(() => this.running.delete(pageId));
    this.running.set(pageId, job);
    return job;
  }

  private async resume(): Promise<void> {
    for (const pageId of await erasuresIn(this.db).distinct('_id', { isPending: true })) {
      if (!this.purging.has(pageId)) void this.finishPage(pageId);
    }
  }

  /** Traffic is erased last, as it takes longest. */
  private async clear(pageId: string): Promise<void> {
    const { db, log } = this;
    if (this.isStopping) throw new Error('Left to the next start');
    await erasePage({ db, log, projector: pagesProjector }, pageId);
    await this.pictures.eraseAll(pageId);
    await log.erase(pageStream(pageId));
    const hadDomain = await domainsIn(db).findOne({ _id: pageId });
    await deleteOwnedBy(db, 'page', [pageId]);
    if (hadDomain) await announceDomains(db, [pageId]);
    await log.erase(trafficStream(pageId));
    await erasePage({ db, log, projector: trafficProjector }, pageId);
  }

  private startPurge(pageId: string): Promise<boolean> {
    const ended = new AbortController();
    this.purging.add(pageId);
    const purge = this.log
      .purge()
      .then(() => erasuresIn(this.db).updateOne({ _id: pageId }, { $unset: { isPending: true } }))
      .then(
        () => true,
        (error: unknown) => this.putOff(error),
      )
      .finally(() => this.purging.delete(pageId));
    return Promise.race([purge, pause(AWAIT_PURGE_MS, ended.signal).then(() => true)]).finally(() => ended.abort());
  }

  private putOff(error: unknown): false {
    if (!this.isStopping) this.logger.warn('An erasure is unfinished, and will be tried again', error);
    return false;
  }
}
