import { LogUnavailable, type Appended, type ExpectedVersion, type NewEvent } from '@domain/log/event-log';

export interface AppendRequest {
  stream: string;
  events: NewEvent[];
  /** The same, as JSON. */
  texts: string[];
  expected: ExpectedVersion;
  bytes: number;
}

export interface PendingAppend extends AppendRequest {
  deadline: number;
  /** Answers the caller and leaves the queue. */
  settle(outcome: Appended | Error): void;
}

export interface QueueLimits {
  /** For edits, and for traffic. */
  capacity: number;
  deadlineMs: number;
}

export interface LogOptions extends Partial<QueueLimits> {
  /** Hears of failures that the log goes on to retry. */
  onError: (error: unknown) => void;
}

export const DEFAULT_LIMITS: QueueLimits = { capacity: 10_000, deadlineMs: 3000 };
export const MAX_BATCH_APPENDS = 1000;
const MAX_BATCH_BYTES = 4 * 1024 * 1024;
const SWEEP_EVERY_MS = 100;
const WORTH_A_WRITE = 32;

/** Appends that await a durable write. Edits wait apart, so traffic cannot crowd them out. */
export class AppendQueue {
  private readonly versioned = new Set<PendingAppend>();
  private readonly unversioned = new Set<PendingAppend>();
  private sweeper?: NodeJS.Timeout;
  private endGathering?: () => void;

  constructor(private readonly limits: QueueLimits) {}

  get isEmpty(): boolean {
    return this.versioned.size + this.unversioned.size === 0;
  }

  add(request: AppendRequest): Promise<Appended> {
    const waiting = request.expected === 'any' ? this.unversioned : this.versioned;
    if (waiting.size >= this.limits.capacity) return Promise.reject(new LogUnavailable('Too many appends are waiting'));
    // Not a job: it times out appends in this process's memory, and has to work while the database is down.
    this.sweeper ??= setInterval(() => this.sweep(), SWEEP_EVERY_MS);

    return new Promise((resolve, reject) => {
      const { stream, events, texts, expected, bytes } = request;
      const pending: PendingAppend = {
        stream,
        events,
        texts,
        expected,
        bytes,
        deadline: performance.now() + this.limits.deadlineMs,
        settle(outcome) {
          waiting.delete(pending);
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome);
        },
      };
      waiting.add(pending);
      if (this.isUrgent) this.endGathering?.();
    });
  }

  /** Waits for more appends, but not once an edit or a good many are waiting. */
  async gather(ms: number): Promise<void> {
    if (ms <= 0 || this.isUrgent) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.endGathering = () => (clearTimeout(timer), resolve());
    });
    this.endGathering = undefined;
  }

  has(pending: PendingAppend): boolean {
    return this.versioned.has(pending) || this.unversioned.has(pending);
  }

  *[Symbol.iterator](): Iterator<PendingAppend> {
    yield* this.versioned;
    yield* this.unversioned;
  }

  /** They stay queued until settled. */
  nextBatch(): PendingAppend[] {
    const batch: PendingAppend[] = [];
    let bytes = 0;
    for (const pending of this) {
      if (batch.length === MAX_BATCH_APPENDS || bytes > MAX_BATCH_BYTES) break;
      batch.push(pending);
      bytes += pending.bytes;
    }
    return batch;
  }

  private get isUrgent(): boolean {
    return this.versioned.size > 0 || this.unversioned.size >= WORTH_A_WRITE;
  }

  private sweep(): void {
    const now = performance.now();
    for (const pending of this) {
      if (pending.deadline <= now) pending.settle(new LogUnavailable('The append was not confirmed in time'));
    }
    if (!this.isEmpty) return;
    clearInterval(this.sweeper);
    this.sweeper = undefined;
  }
}
