import type { ClientSession } from 'mongodb';
import type { RecordedEvent } from '@domain/log/event-log';
import { pause } from '../support/pause';
import { checkpoints } from './checkpoint';
import type { Stores } from './projection';
import { whileLeased } from './while-leased';

/** The name of the checkpoint that all reactors share. */
export const REACTORS = 'reactors';

const BATCH_SIZE = 200;
/** Nobody waits for a reactor, so a run of edits shares a transaction. */
const GATHER_MS = 250;

/** Is given each page event once, and adds jobs in the transaction that moves the checkpoint. It is never replayed. */
export type Reactor = (events: RecordedEvent[], session: ClientSession) => Promise<void>;

/** They start at the log's end, also if an older copy of the log has been put back. */
export async function prepareReactors({ db, log }: Stores): Promise<void> {
  const head = await log.head();
  const known = await checkpoints(db).findOneAndUpdate(
    { _id: REACTORS },
    { $setOnInsert: { position: head } },
    { upsert: true },
  );
  const position = known?.position;
  if (!position) return;
  const latest = await log.head();
  if (latest === null || log.compare(position, latest) > 0)
    await checkpoints(db).updateOne({ _id: REACTORS, position }, { $set: { position: latest } });
}

export function runReactors(
  { db, log }: Stores,
  reactors: Reactor[],
  stop: AbortSignal,
  onError: (error: unknown) => void,
): Promise<void> {
  return whileLeased(db, REACTORS, { stop, onError }, async (lease, signal) => {
    const options = { after: lease.checkpoint.position, signal, batchSize: BATCH_SIZE };
    for await (const events of log.follow('page', options)) {
      await lease.commit({ position: events.at(-1)?.position }, async (session) => {
        for (const react of reactors) await react(events, session);
      });
      if (events.length < BATCH_SIZE / 2) await pause(GATHER_MS, signal);
    }
  });
}
