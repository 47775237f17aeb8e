import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from '../../../domain/refusal';

const MAX_WAIT_MS = 60_000;

export const busyWithFiles = () =>
  new Refusal('unavailable', 'busy', 'Linkfold is busy with other files right now. Please try again in a minute.');

/** Bounds how much of some work runs at once. Each page has a line of its own, so that none can crowd out the rest. */
export class Turns {
  private readonly all: LimitFunction;
  private readonly lines = new Map<string, { limit: LimitFunction; length: number }>();

  constructor(private readonly atOnce: { inAll: number; forOnePage: number }) {
    this.all = pLimit(atOnce.inAll);
  }

  async run<T>(pageId: string, task: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + MAX_WAIT_MS;
    const line = this.lines.get(pageId) ?? { limit: pLimit(this.atOnce.forOnePage), length: 0 };
    this.lines.set(pageId, line);
    line.length++;
    try {
      return await line.limit(() =>
        this.all(() => (performance.now() > deadline ? Promise.reject(busyWithFiles()) : task())),
      );
    } finally {
      if (--line.length === 0) this.lines.delete(pageId);
    }
  }
}

/** Decoding a picture and parsing an import each take about half of the server's memory, so only one runs at a time. */
export const heavyWork = new Turns({ inAll: 1, forOnePage: 1 });
