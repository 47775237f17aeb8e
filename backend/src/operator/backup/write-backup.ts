import { randomUUID } from 'node:crypto';
import { toEventLine } from '../../../../domain/log/event-line';
import type { Stores, Watch } from '../../../../projections/runner/projection';
import { eventsUpToHead } from '../../analytics/events/export-events';
import { DATA_FORMAT } from '../../platform/data-format';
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
  for (const collection of BACKED_UP) {
    // A daily salt must not outlive its day, even in a backup.
    const filter = collection === 'secrets' ? { expiresAt: { $exists: false } } : {};
    for await (const document of stores.db.collection(collection).find(filter, { readConcern: 'majority' })) {
      signal?.throwIfAborted();
      yield toLine({ collection, document });
      documents++;
      if (collection === 'accounts') counts.accounts++;
    }
  }
  yield toLine({ entries: counts.events + documents });
}
