import type { TrackingReport } from '../../../../domain/api/tracking';

const STORAGE_KEY = 'linkfold.outbox';
const MAX_QUEUED = 50;
const MAX_RETRIES = 3;
const RETRY_EVERY_MS = 30_000;
const MAX_AGE_MS = 30 * 60_000;

interface Queued {
  report: TrackingReport;
  madeAt: number;
  triedAt: number;
  retries: number;
}

/**
 * Gives the function that sends a report. Each is queued first and removed once answered, as the page
 * may close before a failure is known; the server counts a resent one once. Without `storage` the
 * queue lasts as long as the page.
 */
export function createOutbox(url: string, storage?: Storage): (report: TrackingReport) => void {
  let inMemory: Queued[] = [];

  const read = (): Queued[] => {
    try {
      const stored: unknown = storage ? JSON.parse(storage.getItem(STORAGE_KEY) ?? '[]') : inMemory;
      return (stored as Queued[]).filter(({ madeAt }) => Date.now() - madeAt < MAX_AGE_MS);
    } catch {
      return [];
    }
  };

  const write = (queue: Queued[]) => {
    inMemory = queue.slice(-MAX_QUEUED);
    try {
      if (queue.length > 0) storage?.setItem(STORAGE_KEY, JSON.stringify(inMemory));
      else storage?.removeItem(STORAGE_KEY);
    } catch {
      storage = undefined;
    }
  };

  const post = (report: TrackingReport) => {
    const headers = { 'content-type': 'application/json' };
    fetch(url, { method: 'POST', headers, body: JSON.stringify(report), keepalive: true }).then(
      ({ status }) => {
        if (status < 500 && status !== 429) write(read().filter((queued) => queued.report.id !== report.id));
      },
      () => undefined,
    );
  };

  const retry = () => {
    const now = Date.now();
    const queue = read();
    // A little early, so that the timer's drift cannot skip a round.
    const due = queue.filter(({ triedAt }) => now - triedAt > RETRY_EVERY_MS - 1000);
    for (const queued of due) Object.assign(queued, { triedAt: now, retries: queued.retries + 1 });
    write(queue.filter(({ retries }) => retries < MAX_RETRIES));
    for (const { report } of due) post(report);
  };

  retry();
  setInterval(retry, RETRY_EVERY_MS);
  return (report) => {
    write([...read(), { report, madeAt: Date.now(), triedAt: Date.now(), retries: 0 }]);
    post(report);
  };
}
