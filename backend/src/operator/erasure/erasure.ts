import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import pLimit from 'p-limit';
import { checkRole, isOnlyOwner, type Team } from '../../../../domain/access/team';
import { isSame } from '../../../../domain/changes';
import { EventLog } from '../../../../domain/log/event-log';
import { pageStream, trafficStream } from '../../../../domain/log/streams';
import { Refusal } from '../../../../domain/refusal';
import { announceToAll } from '../../../../projections/announcements/receipts';
import { erasuresIn } from '../../../../projections/erasures';
import { erasePage } from '../../../../projections/maintenance/erase-page';
import { pagesProjector } from '../../../../projections/pages/pages-projector';
import { pause } from '../../../../projections/support/pause';
import { replaceAll } from '../../../../projections/support/replace-all';
import { trafficProjector } from '../../../../projections/traffic/traffic-projector';
import type { Author } from '../../access/actor';
import { Memberships } from '../../access/memberships';
import { Sessions } from '../../identity/sessions';
import { Pictures } from '../../pages/pictures/pictures';
import { PublishedPages } from '../../pages/published-pages';
import { inTransaction } from '../../platform/database';
import { Logger } from '../../platform/logger';
import { deleteOwnedBy, storeIn, storesOwnedBy } from '../../platform/stores';

const RESUME_EVERY_MS = 60_000;
/** Long enough to start a scavenge, or to hear that it is refused. */
const AWAIT_PURGE_MS = 1000;

/** Deletes accounts and pages for good. Once a page is on the list of erasures, any process can finish the job. */
@Injectable()
export class Erasure implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly running = new Map<string, Promise<boolean>>();
  private readonly oneAtATime = pLimit(1);
  private readonly purging = new Set<string>();
  private isStopping = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly sessions: Sessions,
    private readonly memberships: Memberships,
    private readonly pictures: Pictures,
    private readonly published: PublishedPages,
    private readonly logger: Logger,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.resume();
    this.timer = setInterval(() => void this.resume().catch(() => undefined), RESUME_EVERY_MS);
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    this.isStopping = true;
    await Promise.all(this.running.values());
  }

  /** Takes with it the pages that it alone owns, and gives their ids. `listed` are those that its holder was shown. */
  async beginAccount(accountId: string, listed?: string[]): Promise<string[]> {
    const ownedAlone = (teams: Map<string, Team>) => {
      const pageIds = [...teams].filter(([, team]) => isOnlyOwner(team, accountId)).map(([pageId]) => pageId);
      if (!listed || isSame([...pageIds].sort(), [...listed].sort())) return pageIds;
      throw new Refusal(
        'conflict',
        'pages_changed',
        'The pages that would be deleted have changed. Please look at them again.',
      );
    };
    // Checked before the transaction too, so that a refusal leaves the account signed in.
    ownedAlone(await this.memberships.teamsWith(accountId));
    await this.sessions.end({ accountId });

    return this.begin(async (session) => {
      const teams = await this.memberships.teamsWith(accountId, session);
      await deleteOwnedBy(this.db, 'account', [accountId], session);
      for (const [pageId, team] of teams) {
        const leftIds = isOnlyOwner(team, accountId) ? [...team.keys()].filter((id) => id !== accountId) : [];
        await this.memberships.announce(pageId, session, leftIds);
      }
      return ownedAlone(teams);
    });
  }

  beginPage({ pageId, accountId }: Pick<Author, 'pageId' | 'accountId'>): Promise<string[]> {
    return this.begin(async (session) => {
      const team = await this.memberships.teamOf(pageId, session);
      if (accountId) checkRole(team.get(accountId), 'manage');
      await this.memberships.announce(pageId, session, [...team.keys()]);
      return [pageId];
    });
  }

  /**
   * Says whether all went well. If not, it is tried again each minute. The log's purge can take hours,
   * so it goes on in the background, and after a stop the next start takes it up.
   */
  async finish(pageIds: string[]): Promise<boolean> {
    return (await Promise.all(pageIds.map((pageId) => this.finishPage(pageId)))).every(Boolean);
  }

  /** After this nobody can reach the pages, and there is no way back. */
  private async begin(choose: (session: ClientSession) => Promise<string[]>): Promise<string[]> {
    const pageIds = await inTransaction(this.db, async (session) => {
      const chosen = await choose(session);
      await replaceAll(
        erasuresIn(this.db),
        chosen.map((_id) => ({ _id, at: new Date(), isPending: true as const })),
        session,
      );
      for (const name of storesOwnedBy('account', 'page'))
        await storeIn(this.db, name).deleteMany({ pageId: { $in: chosen } }, { session });
      return chosen;
    });
    // A page on the list is not served, whether or not its read model can be cleared yet.
    for (const pageId of pageIds) this.published.forget(pageId);
    await announceToAll(this.db, {
      projector: pagesProjector.name,
      changes: pageIds.map((pageId) => ({ pageId, isPublic: true })),
    });
    return pageIds;
  }

  private finishPage(pageId: string): Promise<boolean> {
    const job =
      this.running.get(pageId) ??
      this.oneAtATime(() => this.clear(pageId))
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
    await erasePage({ db, log, projector: pagesProjector }, pageId);
    await this.pictures.eraseAll(pageId);
    await log.erase(pageStream(pageId));
    await deleteOwnedBy(db, 'page', [pageId]);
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
