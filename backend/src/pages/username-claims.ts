import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import { EventLog, type NewEvent, StreamErased, VersionConflict } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/page.generated';
import { holdsUsername } from '@domain/page/former-usernames';
import { usernameKey } from '@domain/page/profile';
import { Refusal } from '@domain/refusal';
import { isDuplicateKey } from '@projections/support/duplicate-key';
import { inTransaction } from '../platform/database';
import { Jobs } from '../platform/jobs/jobs';
import { storeIn } from '../platform/stores';
import { isBlockedName } from './blocked-names';
import { PageReader } from './page-reader';

/** The append that will give a page its username. */
interface Naming {
  username: string;
  pageId: string;
  atVersion: number;
  events: NewEvent[];
}

interface Claim extends Pick<Naming, 'pageId' | 'atVersion'> {
  _id: string;
  /** Until the append is known to have landed or to be impossible. */
  pending?: NewEvent[];
}

export const claimsIn = (db: Db) => storeIn<Claim>(db, 'usernames');

const SETTLE_EVERY_MS = 30_000;

const usernameTaken = () => new Refusal('conflict', 'username_taken', msg.usernameTaken());

/**
 * Keeps usernames unique across streams. No transaction spans this collection and the log, so a claim
 * carries its append: after a crash anyone can finish it or, if the stream has moved on, drop the claim.
 */
@Injectable()
export class UsernameClaims {
  private readonly claims: Collection<Claim>;

  constructor(
    db: Db,
    private readonly log: EventLog,
    private readonly reader: PageReader,
    jobs: Jobs,
  ) {
    this.claims = claimsIn(db);
    const unsettled = () => this.claims.distinct('pageId', { 'pending.id': { $exists: true } });
    jobs.forDuePages('settle-usernames', SETTLE_EVERY_MS, unsettled, (pageId) => this.settle(pageId));
  }

  /** Reserves the name. `alongside` commits with the claim, or not at all. Follow it with `settle`. */
  async claim(naming: Naming, alongside?: (session: ClientSession) => Promise<void>): Promise<void> {
    if (await this.tryClaim(naming, alongside)) return;
    const holder = await this.claims.findOne({ _id: usernameKey(naming.username) });
    if (holder?.pageId === naming.pageId) throw new VersionConflict(pageStream(naming.pageId), naming.atVersion);
    if (holder) await this.settle(holder.pageId);
    if (await this.tryClaim(naming, alongside)) return;
    throw usernameTaken();
  }

  /** It gives the same answer as for any taken name, so that nobody learns of the block. */
  async checkNotBlocked(username: string): Promise<void> {
    if (await isBlockedName(this.claims.db, username)) throw usernameTaken();
  }

  /** An early answer, which reserves nothing. */
  async isFree(username: string): Promise<boolean> {
    if (await isBlockedName(this.claims.db, username)) return false;
    const holderOf = () => this.claims.findOne({ _id: usernameKey(username) });
    const holder = await holderOf();
    if (!holder) return true;

    await this.settle(holder.pageId);
    return !(await holderOf());
  }

  async checkFree(username: string): Promise<void> {
    if (!(await this.isFree(username))) throw usernameTaken();
  }

  /** Finishes a page's pending appends, and leaves it only the names that its stream lets it hold. */
  async settle(pageId: string): Promise<void> {
    const claims = await this.claims.find({ pageId }).toArray();
    for (const { pending, atVersion } of claims) {
      if (!pending) continue;
      await this.log.append(pageStream(pageId), pending, atVersion).catch((error: unknown) => {
        if (!(error instanceof VersionConflict || error instanceof StreamErased)) throw error;
      });
    }
    const page = await this.reader.current(pageId);
    for (const { _id, atVersion } of claims.filter((claim) => claim.atVersion < page.version)) {
      // Matching the version leaves alone a claim that was renewed meanwhile.
      const unchanged = { _id, pageId, atVersion };
      if (holdsUsername(page, _id, Date.now())) await this.claims.updateOne(unchanged, { $unset: { pending: true } });
      else await this.claims.deleteOne(unchanged);
    }
  }

  private async tryClaim(naming: Naming, alongside?: (session: ClientSession) => Promise<void>): Promise<boolean> {
    const { username, pageId, atVersion, events } = naming;
    const claimAndRun = async (session: ClientSession) => {
      await alongside?.(session);
      await this.claims.updateOne(
        { _id: usernameKey(username), pageId, atVersion: { $lte: atVersion } },
        { $set: { atVersion, pending: events } },
        { upsert: true, session },
      );
    };
    try {
      await inTransaction(this.claims.db, claimAndRun);
      return true;
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
  }
}
