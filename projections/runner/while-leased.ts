import type { Db } from 'mongodb';
import { pause } from '../support/pause';
import { Lease, LeaseLost } from './lease';

const RETRY_AFTER_MS = 500;

type Work = (lease: Lease, signal: AbortSignal) => Promise<void>;

/** Does `work` whenever this process holds the named lease, until `stop` aborts. An error that repeats is reported once. */
export async function whileLeased(
  db: Db,
  name: string,
  { stop, onError }: { stop: AbortSignal; onError: (error: unknown) => void },
  work: Work,
): Promise<void> {
  let lastReported: string | undefined;
  while (!stop.aborted) {
    try {
      await workIfLeased(db, name, stop, work);
      lastReported = undefined;
    } catch (error) {
      if (String(error) !== lastReported) onError(error);
      lastReported = String(error);
    }
    await pause(RETRY_AFTER_MS, stop);
  }
}

async function workIfLeased(db: Db, name: string, stop: AbortSignal, work: Work): Promise<void> {
  const lease = await Lease.acquire(db, name);
  if (!lease) return;
  const signal = AbortSignal.any([stop, lease.signal]);
  try {
    await work(lease, signal);
  } catch (error) {
    if (signal.aborted || error instanceof LeaseLost) return;
    await lease.reportError(error instanceof Error ? error.message : String(error));
    throw error;
  } finally {
    await lease.release();
  }
}
