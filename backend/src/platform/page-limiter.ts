import pLimit, { type LimitFunction } from 'p-limit';
import { msg } from '@domain/messages/request.generated';
import { Refusal } from '@domain/refusal';

const MAX_WAITING = 1000;

interface Bounds {
  total: number;
  perPage: number;
  maxWaitMs?: number;
  /** For a task that has waited too long, or finds the line full. */
  refusal?: () => Error;
}

export const busyWithFiles = () => new Refusal('unavailable', 'busy', msg.busyWithFiles());

/** Bounds how much of some work runs at once. Each page has a line of its own, so that none can crowd out the rest. */
export class PageLimiter {
  private readonly all: LimitFunction;
  private readonly lines = new Map<string, { limit: LimitFunction; length: number }>();

  constructor(private readonly bounds: Bounds) {
    this.all = pLimit(bounds.total);
  }

  async run<T>(pageId: string, task: () => Promise<T>): Promise<T> {
    const { perPage, maxWaitMs = 60_000, refusal = busyWithFiles } = this.bounds;
    const deadline = performance.now() + maxWaitMs;
    const line = this.lines.get(pageId) ?? { limit: pLimit(perPage), length: 0 };
    if (line.length >= MAX_WAITING) throw refusal();
    this.lines.set(pageId, line);
    line.length++;
    try {
      return await line.limit(() =>
        this.all(() => (performance.now() > deadline ? Promise.reject(refusal()) : task())),
      );
    } finally {
      if (--line.length === 0) this.lines.delete(pageId);
    }
  }
}

/** Decoding a picture and parsing an import each take about half of the server's memory, so only one runs at a time. */
export const heavyWork = new PageLimiter({ total: 1, perPage: 1 });
