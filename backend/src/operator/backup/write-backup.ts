import { randomUUID } from 'node:crypto';
import type { Db } from 'mongodb';
import { eventsUpToHead } from '@backend/analytics/events/export-events';
import { DATA_FORMAT } from '@backend/platform/data-format';
import { storeIn, STORES } from '@backend/platform/stores';
import { toEventLine } from '@domain/log/event-line';
import type { Stores, Watch } from '@projections/runner/projection';
import { BACKED_UP, toLine } from './backup-file';

export interface BackupCounts {
  events: number;
  accounts: number;
}

/**
 * The events up to one position, and only then the documents. So every account and picture that those
 * events name is in it, and a restore can leave out whatever came later.
 */
export async function* backupLines(
  stores: Stores,
  counts: BackupCounts,
  { signal, onEvents }: Watch,
): AsyncIterable<string> {
  yield toLine({ linkfoldBackup: randomUUID(), format: DATA_FORMAT, createdAt: new Date().toISOString() });
  for await (const events of eventsUpToHead(stores)) {
    signal?.throwIfAborted();
    yield events.map((event) => toLine({ event: toEventLine(event) })).join('');
    counts.events += events.length;
    onEvents?.(events.length);
  }

  let documents = 0;
  for await (const entry of storedDocuments(stores.db)) {
    signal?.throwIfAborted();
    yield toLine(entry);
    documents++;
    if (entry.collection === 'accounts') counts.accounts++;
  }
  yield toLine({ entries: counts.events + documents });
}

/** The small stores come last and from one snapshot, so that they agree with each other and list every erasure so far. */
async function* storedDocuments(db: Db) {
  const session = db.client.startSession({ snapshot: true });
  try {
    for (const isLarge of [true, undefined]) {
      for (const collection of BACKED_UP.filter((name) => STORES[name].isLarge === isLarge)) {
        const options = isLarge ? ({ readConcern: 'majority' } as const) : { session };
        for await (const document of storeIn(db, collection).find(STORES[collection].backUp || {}, options))
          yield { collection, document };
      }
    }
  } finally {
    await session.endSession();
  }
}
