import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { Db } from 'mongodb';
import { eventsUpToHead } from '@backend/analytics/events/export-events';
import { DATA_FORMAT } from '@backend/platform/data-format';
import { storeIn, STORES } from '@backend/platform/stores';
import { writeWhole } from '@backend/platform/write-whole';
import { toEventLine } from '@domain/log/event-line';
import type { Stores, Watch } from '@projections/runner/projection';
import { BACKED_UP, toLine } from './backup-file';
import { encrypted, newKeyPair } from './encryption';
import { inspectBackup } from './inspect-backup';

interface BackupCounts {
  events: number;
  accounts: number;
}

/** The file gets its name only once it has been read back, as a restore would read it. */
export async function writeBackup(
  stores: Stores,
  path: string,
  recipients: string[],
  watch: Watch,
): Promise<BackupCounts> {
  const counts = { events: 0, accounts: 0 };
  const packed = Readable.from(backupLines(stores, counts, watch)).compose<Readable>(createGzip());
  // The server has none of the recipients' keys, so it adds one of its own for the check, and then forgets it.
  const own = recipients.length > 0 ? await newKeyPair() : undefined;
  const content = own ? encrypted(packed, [...recipients, own.recipient]) : packed;
  await writeWhole(path, content, (written) => inspectBackup({ path: written, keys: own && [own.key] }, watch.signal));
  return counts;
}

/**
 * The events up to one position, and only then the documents. So every account and picture that those
 * events name is in it, and a restore can leave out whatever came later.
 */
async function* backupLines(stores: Stores, counts: BackupCounts, { signal, onEvents }: Watch): AsyncIterable<string> {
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
