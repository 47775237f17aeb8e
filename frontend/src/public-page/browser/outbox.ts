import type { Beacon } from '@domain/api/tracking';
import { backoffMs } from './backoff';

const STORAGE_KEY = 'linkfold.outbox';
const MAX_QUEUED = 500;
const MAX_AGE_MS = 30 * 60_000;
const LONGEST_WAIT_MS = 30_000;

interface Queued {
  report: Beacon;
  madeAt: number;
  triedAt: number;
  retries: number;
}

/** A report's last try is a second before it expires, so that it outlasts any shorter outage. */
function dueAt({ madeAt, triedAt, retries }: Queued): number {
  const next = triedAt + backoffMs(retries + 2, LONGEST_WAIT_MS);
  const last = madeAt + MAX_AGE_MS - 1000;
  return triedAt < last ? Math.min(next, last) : next;
}

/**
 * While the server is down, a proxy or a captive portal may answer instead, with any status. A 429 is final
 * if it asks for a longer wait than a report is kept.
 */
const isSettled = ({ status, headers }: Response) =>
  status === 204 ||
  (status >= 400 &&
    status < 500 &&
    (status !== 429 || 1000 * Number(headers.get('retry-after')) > MAX_AGE_MS) &&
    /json/.test(String(headers.get('content-type'))));

/**
 * Gives the function that sends a report. Each is queued first and removed once answered, as the page
 * may close before a failure is known; the server counts a resent one once. While `storageNow` gives
 * none, the queue lasts as long as the page.
 */
export function createOutbox(url: string, storageNow: () => Storage | undefined): (report: Beacon) => void {
  let inMemory: Queued[] = [];
  let timer: number | undefined;

  const read = (): Queued[] => {
    try {
      const storage = storageNow();
      const stored: unknown = storage ? JSON.parse(storage.getItem(STORAGE_KEY) ?? '[]') : inMemory;
      return (stored as Queued[]).filter(({ madeAt }) => Date.now() - madeAt < MAX_AGE_MS);
    } catch {
      return [];
    }
  };

  const write = (queue: Queued[]) => {
    inMemory = queue.slice(-MAX_QUEUED);
    clearTimeout(timer);
    if (queue.length > 0)
      timer = window.setTimeout(() => retry(Date.now()), Math.min(...inMemory.map(dueAt)) - Date.now());
    try {
      const storage = storageNow();
      if (queue.length > 0) storage?.setItem(STORAGE_KEY, JSON.stringify(inMemory));
      else storage?.removeItem(STORAGE_KEY);
    } catch {
      storageNow = () => undefined;
    }
  };

  const post = (report: Beacon) => {
    const headers = { 'content-type': 'application/json' };
    fetch(url, { method: 'POST', headers, body: JSON.stringify(report), keepalive: true }).then(
      (response) => isSettled(response) && write(read().filter((queued) => queued.report.id !== report.id)),
      () => undefined,
    );
  };

  const retry = (dueBy: number) => {
    const queue = read();
    const due = queue.filter((queued) => dueAt(queued) <= dueBy);
    for (const queued of due) {
      queued.triedAt = Date.now();
      queued.retries++;
    }
    write(queue);
    for (const { report } of due) post(report);
  };

  retry(Date.now());
  addEventListener('online', () => retry(Infinity));
  return (report) => {
    write([...read(), { report, madeAt: Date.now(), triedAt: Date.now(), retries: 0 }]);
    post(report);
  };
}
