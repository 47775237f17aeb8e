import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import type { JobName } from '@domain/api/job-name';
import { Refusal } from '@domain/refusal';
import { pause } from '@projections/support/pause';
import { replaceAll } from '@projections/support/replace-all';
import { waitOutFailover } from '../failover';
import { isUnavailable } from '../http/errors';
import { Logger } from '../logger';
import {
  groupOf,
  type Handling,
  type JobHandler,
  type JobOptions,
  jobsIn,
  type JobType,
  newJob,
  type StoredJob,
} from './job';
import { claimNext, runJob } from './run-job';

const POLL_MS = 1000;
/** How long running jobs get to finish when the process stops. The rest are left to the next one. */
const GRACE_MS = 3000;

/** The one durable queue. Any process adds to it, and every server works on it. */
@Injectable()
export class Jobs implements BeforeApplicationShutdown {
  private readonly jobs: Collection<StoredJob>;
  private readonly handlers = new Map<string, Handling>();
  private readonly periodic: JobType[] = [];
  private readonly workers = new Map<string, Set<Promise<void>>>();
  private readonly stopping = new AbortController();
  private readonly graceEnded = new AbortController();
  private polling?: Promise<void>;

  constructor(
    db: Db,
    private readonly logger: Logger,
  ) {
    this.jobs = jobsIn(db);
    setMaxListeners(0, this.stopping.signal, this.graceEnded.signal);
  }

  get names(): string[] {
    return [...this.handlers.keys()];
  }

  handle<Data>(type: JobType<Data>, handler: JobHandler<Data>): void {
    this.handlers.set(type.name, { type, handler: handler as JobHandler<unknown> });
  }

  /** Has one process do `work` every so often, and when a server starts. */
  every(name: JobName, everyMs: number, work: (signal: AbortSignal) => Promise<void>): void {
    const type = { name, concurrency: 1, backoff: () => Math.min(everyMs / 1000, 60) };
    this.periodic.push(type);
    this.handle(type, async (_data, { signal }) => {
      await work(signal);
      return new Date(Date.now() + everyMs);
    });
  }

  /** The same for each page that is due. */
  forDuePages(
    name: JobName,
    everyMs: number,
    due: () => Promise<string[]>,
    work: (pageId: string) => Promise<unknown>,
  ): void {
    this.every(name, everyMs, async (signal) => {
      const errors: unknown[] = [];
      for (const pageId of await due()) if (!signal.aborted) await work(pageId).catch((error) => errors.push(error));
      // A refusal means that the page has changed since it was listed.
      for (const error of errors) if (!(error instanceof Refusal)) throw error;
    });
  }

  /** With a session, the job exists only if that transaction commits. */
  add<Data>(type: JobType<Data>, data: Data, options: JobOptions, session?: ClientSession): Promise<void> {
    return this.addAll([newJob(type, data, options)], session);
  }

  async addAll(jobs: StoredJob[], session?: ClientSession): Promise<void> {
    await replaceAll(this.jobs, jobs, session);
    const wake = () => new Set(jobs.map(({ group }) => group)).forEach((group) => this.wake(group));
    if (session) session.setMaxListeners(0).once('ended', wake);
    else wake();
  }

  /** Makes a periodic job due now, unless it is running. */
  async hurry(name: string): Promise<void> {
    await this.jobs.updateOne({ _id: name, claim: { $exists: false } }, { $min: { dueAt: new Date() } });
    this.wake(name);
  }

  async cancel(id: string, session?: ClientSession): Promise<void> {
    await this.jobs.deleteOne({ _id: id }, { session });
  }

  /** Gives how many had never been started. */
  async cancelGroup(type: JobType, groupKey: string): Promise<number> {
    const group = groupOf(type, groupKey);
    const { deletedCount } = await this.jobs.deleteMany({ group, failures: 0, claim: { $exists: false } });
    await this.jobs.deleteMany({ group });
    return deletedCount;
  }

  find(ids: string[]): Promise<StoredJob[]> {
    return this.jobs.find({ _id: { $in: ids } }).toArray();
  }

  /** For a request that answers with the outcome. Waits for the job's first run, and gives the job unless it is done. */
  async afterFirstRun(id: string, withinMs: number): Promise<StoredJob | null> {
    for (let [deadline, restMs] = [Date.now() + withinMs, 10]; ; restMs = Math.min(1.5 * restMs, 500)) {
      const job = await this.jobs.findOne({ _id: id });
      if (!job || job.ranAt || Date.now() > deadline || this.graceEnded.signal.aborted) return job;
      if (job.dueAt && job.dueAt <= new Date()) this.wake(job.group);
      await setTimeout(restMs);
    }
  }

  /** Without this, as on the command line, a process works only on the groups that it adds to. */
  async start(): Promise<void> {
    const writes = this.periodic.flatMap((type) => [
      {
        updateOne: {
          filter: { _id: type.name },
          update: { $setOnInsert: { ...newJob(type, {}, { id: type.name }), isPeriodic: true as const } },
          upsert: true,
        },
      },
      { updateOne: { filter: { _id: type.name, claim: { $exists: false } }, update: { $min: { dueAt: new Date() } } } },
    ]);
    if (writes.length > 0) await waitOutFailover(this.logger, () => this.jobs.bulkWrite(writes));
    this.polling = this.poll();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    const idle = Promise.all([this.polling, ...[...this.workers.values()].flatMap((group) => [...group])]);
    await Promise.race([idle, pause(GRACE_MS, this.graceEnded.signal)]);
    this.graceEnded.abort();
    await idle;
  }

  private async poll(): Promise<void> {
    for (const { signal } = this.stopping; !signal.aborted; await pause(POLL_MS, signal)) {
      // The bound on `group` lets the index skip from one group to the next.
      const due = this.jobs.distinct('group', { group: { $gt: '' }, dueAt: { $lte: new Date() } });
      for (const group of await due.catch(() => [])) this.wake(group);
    }
  }

  /** Starts one more worker on the group, if it has room. */
  private wake(group: string): void {
    const handling = this.handlers.get(group.replace(/:.*/, ''));
    const workers = this.workers.get(group) ?? new Set();
    if (!handling || workers.size >= handling.type.concurrency || this.stopping.signal.aborted) return;
    const worker = this.work(group, handling).finally(() => {
      workers.delete(worker);
      if (workers.size === 0) this.workers.delete(group);
    });
    this.workers.set(group, workers.add(worker));
  }

  private async work(group: string, handling: Handling): Promise<void> {
    const report = (error: unknown) => {
      if (!isUnavailable(error)) this.logger.warn(`A job failed: ${handling.type.name}`, error);
    };
    const { signal } = handling.type.isLong ? this.stopping : this.graceEnded;
    while (!this.stopping.signal.aborted) {
      const job = await claimNext(this.jobs, group).catch(report);
      if (!job) return;
      this.wake(group);
      await runJob(this.jobs, job, handling, signal).catch(report);
    }
  }
}
