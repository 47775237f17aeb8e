import { setImmediate, setTimeout } from 'node:timers/promises';

/** For each batch, so that constant editing slows a projector but never stops it. */
const MOST_YIELDED_MS = 400;
const BUSY_AT_MOST_MS = 10;

/** Lets edits go first. One takes some twenty trips to the database, and each would wait behind a large batch. */
export class RightOfWay {
  private edits = 0;

  async during<T>(edit: () => Promise<T>): Promise<T> {
    this.edits++;
    try {
      return await edit();
    } finally {
      this.edits--;
    }
  }

  /** Gives the function for one batch to call between its steps. */
  forBatch(): () => Promise<void> {
    let yieldedMs = 0;
    let resumedAt = performance.now();
    return async () => {
      if (performance.now() - resumedAt < BUSY_AT_MOST_MS && this.edits === 0) return;
      await setImmediate();
      const start = performance.now();
      while (this.edits > 0 && yieldedMs + performance.now() - start < MOST_YIELDED_MS) await setTimeout(2);
      resumedAt = performance.now();
      yieldedMs += resumedAt - start;
    };
  }
}
