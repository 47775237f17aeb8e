import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Collection, UpdateFilter } from 'mongodb';
import { type Handling, JobFailure, type JobType, type StoredJob } from './job';

/** Longer than a failover, so that one does not start a job a second time. */
const LEASE_MS = 15_000;
const RENEW_EVERY_MS = 3000;
const FAILED_KEPT_MS = 7 * 24 * 60 * 60_000;

const INTERRUPTED = 'interrupted' as const;

const after = (ms: number) => new Date(Date.now() + ms);

/** Moves the job's due time on by a lease, which is also how one that a crash interrupted comes round again. */
export function claimNext(jobs: Collection<StoredJob>, group: string): Promise<StoredJob | null> {
  return jobs.findOneAndUpdate(
    { group, dueAt: { $lte: new Date() } },
    { $set: { dueAt: after(LEASE_MS), claim: randomUUID() } },
    { sort: { dueAt: 1 }, returnDocument: 'after' },
  );
}

/** Runs a claimed job, and records what came of it, unless it has been replaced or taken over meanwhile. */
export async function runJob(
  jobs: Collection<StoredJob>,
  job: StoredJob,
  { type, handler }: Handling,
  stop: AbortSignal,
): Promise<void> {
  const { _id: id, claim, failures, deadline } = job;
  const whileHeld = { _id: id, claim };
  const run = new AbortController();
  const abort = () => run.abort();
  const renew = async () => {
    const { matchedCount } = await jobs.updateOne(whileHeld, { $set: { dueAt: after(LEASE_MS) } });
    if (matchedCount === 0) abort();
  };
  const renewal = setInterval(() => void renew().catch(() => undefined), RENEW_EVERY_MS);
  stop.addEventListener('abort', abort);

  try {
    if (deadline && deadline < new Date())
      throw new JobFailure('It expired before it could be sent', { isFinal: true });
    const interrupted = once(run.signal, 'abort').then(() => INTERRUPTED);
    const dueAt = stop.aborted
      ? INTERRUPTED
      : await Promise.race([handler(job.data, { id, failures, signal: run.signal }), interrupted]);
    await (dueAt ? jobs.updateOne(whileHeld, toRunAgain(job, dueAt)) : jobs.deleteOne(whileHeld));
  } catch (error) {
    await jobs.updateOne(whileHeld, afterFailure(job, type, error as Error));
    if (!(error instanceof JobFailure || run.signal.aborted)) throw error;
  } finally {
    clearInterval(renewal);
    stop.removeEventListener('abort', abort);
  }
}

function toRunAgain({ isPeriodic, failures }: StoredJob, dueAt: Date | typeof INTERRUPTED): UpdateFilter<StoredJob> {
  if (dueAt === INTERRUPTED) return { $set: { dueAt: new Date() }, $unset: { claim: true } };
  // Any other job has only put its work off, so its failures still count towards giving up.
  return {
    $set: { dueAt, ranAt: new Date(), failures: isPeriodic ? 0 : failures },
    $unset: { claim: true, error: true },
  };
}

function afterFailure(job: StoredJob, type: JobType<unknown>, error: Error): UpdateFilter<StoredJob> {
  const { code, isFinal, notBefore } = error instanceof JobFailure ? error.details : ({} as JobFailure['details']);
  const failure = { failures: job.failures + 1, error: { message: error.message, code }, ranAt: new Date() };
  const seconds = isFinal ? undefined : type.backoff(failure.failures);
  const dueAt = seconds && new Date(Math.max(Date.now() + seconds * 1000, notBefore?.getTime() ?? 0));
  return dueAt && dueAt <= (job.deadline ?? dueAt)
    ? { $set: { ...failure, dueAt }, $unset: { claim: true } }
    : { $set: { ...failure, expiresAt: after(FAILED_KEPT_MS) }, $unset: { claim: true, dueAt: true } };
}
