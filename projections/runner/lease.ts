import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { ClientSession, Collection, Db, ServerSessionId } from 'mongodb';
import { checkpoints, type Checkpoint, type LeaseHolder } from './checkpoint';

const LEASE_MS = 4000;
const RENEW_EVERY_MS = 1000;

export class LeaseLost extends Error {}

/**
 * The right to advance one checkpoint. Timing only decides who works: every write is conditional on
 * the holder and the previous position, so a holder that was wrongly thought dead can do no harm.
 */
export class Lease {
  private readonly ended = new AbortController();
  /** Not a job: a renewal shows that this very process is alive. */
  private readonly renewal = setInterval(() => void this.renew(), RENEW_EVERY_MS);

  private isCommitting = false;

  private constructor(
    private readonly among: Collection<Checkpoint>,
    private readonly session: ClientSession,
    private readonly holderId: string,
    public checkpoint: Checkpoint,
  ) {}

  /** Gives undefined while a live process holds it, unless `force` takes it from that one. */
  static async acquire(
    db: Db,
    name: string,
    { force = false, among = checkpoints(db) } = {},
  ): Promise<Lease | undefined> {
    const current = await readOrCreate(among, name);
    const previous = current.holder;
    if (previous && !force && !current.isExpired && !isKnownDead(previous)) return undefined;
    if (previous && !force) await killSession(db, previous);

    const session = db.client.startSession();
    let lease: Lease | undefined;
    try {
      const holder = { id: randomUUID(), host: hostname(), pid: process.pid, session: session.id as ServerSessionId };
      const checkpoint = await among.findOneAndUpdate(
        { _id: name, 'holder.id': previous?.id ?? { $exists: false } },
        { $set: { holder }, $currentDate: { renewedAt: true } },
        { returnDocument: 'after' },
      );
      if (checkpoint) lease = new Lease(among, session, holder.id, checkpoint);
      return lease;
    } finally {
      if (!lease) await session.endSession();
    }
  }

  /** Takes it from whoever holds it. */
  static async seize(db: Db, name: string, among?: Collection<Checkpoint>): Promise<Lease> {
    return (await Lease.acquire(db, name, { force: true, among })) ?? Lease.seize(db, name, among);
  }

  /** Aborts once the lease is lost or released. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  /** Commits the checkpoint's new fields and the writes of `work` together, or neither. */
  async commit(fields: Partial<Checkpoint>, work: (session: ClientSession) => Promise<void>): Promise<void> {
    const begun = performance.now();
    this.isCommitting = true;
    await this.session
      .withTransaction(
        async (session) => {
          const { matchedCount } = await this.among.updateOne(
            { ...this.whileHeld, position: this.checkpoint.position },
            { $set: fields, $unset: { error: true }, $currentDate: { renewedAt: true, advancedAt: true } },
            { session },
          );
          if (matchedCount === 0) throw new LeaseLost();
          await work(session);
        },
        { readConcern: 'snapshot', writeConcern: { w: 'majority' } },
      )
      .finally(() => (this.isCommitting = false));
    this.checkpoint = { ...this.checkpoint, ...fields };
    // The transaction dated the lease at its start.
    if (performance.now() - begun > RENEW_EVERY_MS) await this.renew();
  }

  async reportError(error: string): Promise<void> {
    await this.among.updateOne(this.whileHeld, { $set: { error } });
  }

  async release(): Promise<void> {
    clearInterval(this.renewal);
    this.ended.abort();
    try {
      await this.among.updateOne(this.whileHeld, { $unset: { holder: true } });
    } catch {
      // If the release fails, the lease expires anyway.
    }
    await this.session.endSession();
  }

  private get whileHeld() {
    return { _id: this.checkpoint._id, 'holder.id': this.holderId };
  }

  private async renew(): Promise<void> {
    // A commit renews it too, and holds the document.
    if (this.isCommitting) return;
    try {
      const renewal = await this.among.updateOne(this.whileHeld, { $currentDate: { renewedAt: true } });
      if (renewal.matchedCount === 0) this.ended.abort(new LeaseLost());
    } catch {
      // The next renewal or commit finds out whether it still holds.
    }
  }
}

/** Expiry is judged by the database's clock, the only one that all processes share. */
async function readOrCreate(
  among: Collection<Checkpoint>,
  name: string,
): Promise<Pick<Checkpoint, 'holder'> & { isExpired?: boolean }> {
  const isExpired = { $lt: [{ $add: ['$renewedAt', LEASE_MS] }, '$$NOW'] };
  const found = await among.findOne({ _id: name }, { projection: { holder: 1, isExpired } });
  if (!found) await among.updateOne({ _id: name }, { $setOnInsert: { position: null } }, { upsert: true });
  return found ?? {};
}

/**
 * A holder killed inside a transaction keeps the checkpoint locked until its session ends. Some hosted databases
 * refuse this command. There the takeover waits until MongoDB ends the transaction, which takes about a minute.
 */
async function killSession(db: Db, { session }: LeaseHolder): Promise<void> {
  await db
    .admin()
    .command({ killSessions: [session] })
    .catch(() => undefined);
}

/** Spares a restart after a crash the wait for its own old lease. Signal 0 only asks whether a process exists. */
function isKnownDead({ host, pid }: LeaseHolder): boolean {
  if (host !== hostname()) return false;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
