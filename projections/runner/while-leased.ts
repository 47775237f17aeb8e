import type { Collection, Db } from 'mongodb';
import { pause } from '../support/pause';
import type { Checkpoint } from './checkpoint';
import { Lease, LeaseLost } from './lease';

const RETRY_AFTER_MS = 500;
const REPEAT_ERROR_AFTER_MS = 10_000;

type Work = (lease: Lease, signal: AbortSignal) => Promise<void>;

/** Does `work` whenever this process holds the named lease, until `stop` aborts. */
export async function whileLeased(
  db: Db,
  name: string,
  { stop, onError }: { stop: AbortSignal; onError: (error: unknown) => void },
  work: Work,
): Promise<void> {
  const report = oncePerError(onError);
  for (; !stop.aborted; await pause(RETRY_AFTER_MS, stop)) await workIfLeased(db, { name, stop }, work).catch(report);
}

export async function workIfLeased(
  db: Db,
  { name, among, stop }: { name: string; among?: Collection<Checkpoint>; stop: AbortSignal },
  work: Work,
): Promise<void> {
  const lease = await Lease.acquire(db, name, { among });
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

/** Passes an error on once, for as long as it keeps coming. */
export function oncePerError(onError: (error: unknown) => void): (error: unknown) => void {
  let last = { text: '', at: 0 };
  return (error) => {
    if (String(error) !== last.text || Date.now() - last.at > REPEAT_ERROR_AFTER_MS) onError(error);
    last = { text: String(error), at: Date.now() };
  };
}
