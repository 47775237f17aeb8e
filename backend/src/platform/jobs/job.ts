import type { Db } from 'mongodb';
import type { JobName } from '@domain/api/job-name';
import { storeIn } from '../stores';

/** A kind of background work. Each job runs at least once, so its work must be safe to repeat. */
export interface JobType<Data = object> {
  name: JobName;
  /** How many jobs of one group a process runs at once. */
  concurrency: number;
  /** The seconds to wait after so many failures, or undefined to give up. */
  backoff(failures: number): number | undefined;
  /** A stop hands it back at once, as a few more seconds would not finish it. */
  isLong?: boolean;
  /** Never set. It carries the type. */
  data?: Data;
}

export interface JobRun {
  id: string;
  failures: number;
  /** Aborts when the server stops, or another process has taken the job over. */
  signal: AbortSignal;
}

/** Gives a time if the job is to run again then. */
export type JobHandler<Data> = (data: Data, run: JobRun) => Promise<Date | void>;

export type Handling = { type: JobType<unknown>; handler: JobHandler<unknown> };

/** Doubles the wait each time, from 2 s up to `maxSeconds`. */
export const doubling =
  (maxSeconds: number, maxFailures = Infinity) =>
  (failures: number) =>
    failures < maxFailures ? Math.min(2 ** failures, maxSeconds) : undefined;

/** An expected failure, which is not logged. The console shows its message, so that must hold nothing private. */
export class JobFailure extends Error {
  constructor(
    message: string,
    readonly details: { code?: string; isFinal?: boolean; notBefore?: Date } = {},
  ) {
    super(message);
  }
}

export interface StoredJob {
  _id: string;
  name: string;
  /** Its name, and perhaps a key after a colon. No group waits for another. */
  group: string;
  data: unknown;
  /** The job is erased with this page, or with this account. */
  pageId?: string;
  accountId?: string;
  isPeriodic?: true;
  createdAt: Date;
  /** While it runs, this is the end of its lease. A job that has failed for good has none. */
  dueAt?: Date;
  /** Names the run that holds it. */
  claim?: string;
  /** It is not run after this. */
  deadline?: Date;
  /** When its latest run ended. */
  ranAt?: Date;
  failures: number;
  error?: { message: string; code?: string };
  /** When a failed job is forgotten. */
  expiresAt?: Date;
}

export const jobsIn = (db: Db) => storeIn<StoredJob>(db, 'jobs');

export interface JobOptions extends Pick<StoredJob, 'pageId' | 'accountId' | 'deadline' | 'dueAt'> {
  /** A job takes the place of any that has its id. */
  id: string;
  groupKey?: string;
}

export const groupOf = ({ name }: Pick<JobType, 'name'>, key?: string) => (key ? `${name}:${key}` : name);

export function newJob<Data>(type: Pick<JobType<Data>, 'name' | 'data'>, data: Data, options: JobOptions): StoredJob {
  const { id: _id, groupKey, dueAt = new Date(), ...others } = options;
  return {
    _id,
    name: type.name,
    group: groupOf(type, groupKey),
    data,
    createdAt: new Date(),
    dueAt,
    failures: 0,
    ...others,
  };
}
