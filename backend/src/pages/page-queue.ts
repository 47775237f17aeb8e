import { LogUnavailable } from '../../../domain/log/event-log';

const MAX_WAITING = 1000;
const MAX_WAIT_MS = 10_000;

/** Runs one task at a time for each page, so that commands in this process never race each other. */
export class PageQueue {
  private readonly lines = new Map<string, { last: Promise<unknown>; length: number }>();

  async run<T>(pageId: string, task: () => Promise<T>): Promise<T> {
    const line = this.lines.get(pageId) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= MAX_WAITING) throw new LogUnavailable('Too many changes to this page are waiting');

    const deadline = performance.now() + MAX_WAIT_MS;
    const result = line.last.then(() => {
      if (performance.now() > deadline) throw new LogUnavailable('The change waited too long for its turn');
      return task();
    });
    line.last = result.catch(() => undefined);
    line.length++;
    this.lines.set(pageId, line);
    try {
      return await result;
    } finally {
      if (--line.length === 0) this.lines.delete(pageId);
    }
  }
}
