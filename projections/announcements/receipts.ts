import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Db } from 'mongodb';
import { READ_MODEL_PREFIX } from '../runner/generation';
import { announce, type Announcement } from './announcements';

const WAIT_AT_MOST_MS = 1000;
const RECEIPTS_KEPT = 100;

/** One document for each process that follows the announcements. */
const listeners = (db: Db) => db.collection<{ _id: string; heard: string[] }>(`${READ_MODEL_PREFIX}listeners`);

/** Puts a process on the list of those that are waited for, with the announcements that it has acted on. */
export async function acknowledge(db: Db, processId: string, ...heard: string[]): Promise<void> {
  const $push = { heard: { $each: heard, $slice: -RECEIPTS_KEPT } };
  await listeners(db).updateOne({ _id: processId }, { $push }, { upsert: true });
}

export async function stopListening(db: Db, processId: string): Promise<void> {
  await listeners(db).deleteOne({ _id: processId });
}

/** Resolves once every process has acted on this announcement, and so on all before it. A silent one is taken for dead. */
export async function announceToAll(db: Db, announcement: Announcement): Promise<void> {
  const receipt = randomUUID();
  const silent = { heard: { $ne: receipt } };
  await announce(db, { ...announcement, receipt });
  for (const deadline = Date.now() + WAIT_AT_MOST_MS; Date.now() < deadline; await setTimeout(10)) {
    if (!(await listeners(db).findOne(silent))) return;
  }
  await listeners(db).deleteMany(silent);
}
