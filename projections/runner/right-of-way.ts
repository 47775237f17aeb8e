import { setImmediate, setTimeout } from 'node:timers/promises';

/** For each batch, so that constant editing slows a projector but never stops it. */
const MOST_YIELDED_MS = 400;
const BUSY_AT_MOST_MS = 10;

const LATE_AFTER_MS = 600;
const MOST_HELD_MS = 100;

/**
 * Who goes first when the processor is short: edits, then a late batch, then new tracking reports.
 * An edit takes some twenty trips to the database, and each would wait behind a large batch.
 */
export class RightOfWay {
  private edits = 0;
  private batchWaitingSince?: number;
  private hold?: Promise<void>;

  async duringEdit<T>(edit: () => Promise<T>): Promise<T> {
    this.edits++;
    try {
      return await edit();
    } finally {
      this.edits--;
    }
  }

  /** `recordedAt` is that of the batch's oldest event. */
  async duringBatch(recordedAt: Date, batch: () => Promise<void>): Promise<void> {
    this.batchWaitingSince = recordedAt.getTime();
    try {
      await batch();
    } finally {
      this.batchWaitingSince = undefined;
    }
  }

  /** Holds reports back a little: for an edit, and longer the later the batch is. They then share fewer, fuller writes. */
  forReport(): Promise<void> | undefined {
    const lateMs = Date.now() - (this.batchWaitingSince ?? Infinity) - LATE_AFTER_MS;
    if (lateMs > 0 || this.edits > 0) {
      this.hold ??= Promise.all([
        lateMs > 0 && setTimeout(Math.min(lateMs / 10, MOST_HELD_MS)),
        this.untilEditsEnd(MOST_HELD_MS),
      ]).then(() => (this.hold = undefined));
    }
    return this.hold;
  }

  /** Gives the function for one batch to call between its steps. */
  forBatch(): () => Promise<void> {
    let yieldedMs = 0;
    let resumedAt = performance.now();
    return async () => {
      if (performance.now() - resumedAt < BUSY_AT_MOST_MS && this.edits === 0) return;
      await setImmediate();
      const start = performance.now();
      await this.untilEditsEnd(MOST_YIELDED_MS - yieldedMs);
      resumedAt = performance.now();
      yieldedMs += resumedAt - start;
    };
  }

  private async untilEditsEnd(mostMs: number): Promise<void> {
    const end = performance.now() + mostMs;
    while (this.edits > 0 && performance.now() < end) await setTimeout(2);
  }
}
