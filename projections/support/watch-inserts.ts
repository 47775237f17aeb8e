import type { ChangeStreamInsertDocument, Collection, Document } from 'mongodb';
import { pause } from './pause';

const REOPEN_AFTER_MS = 250;

export interface InsertWatcher<T> {
  /** The only fields to fetch. */
  fields: (keyof T & string)[];
  filter?: Document;
  /** Called each time the stream opens: inserts may have been missed until then. */
  onOpen: () => void;
  onInsert: (document: T) => void;
}

/** Follows a collection's change stream, reopening it after any failure, until `signal` aborts. */
export async function watchInserts<T extends Document>(
  collection: Collection<T>,
  { fields, filter, onOpen, onInsert }: InsertWatcher<T>,
  signal: AbortSignal,
): Promise<void> {
  const projection = Object.fromEntries(fields.map((field) => [`fullDocument.${field}`, 1]));
  const pipeline = [{ $match: { operationType: 'insert', ...filter } }, { $project: projection }];
  while (!signal.aborted) {
    const stream = collection.watch<T, ChangeStreamInsertDocument<T>>(pipeline);
    const close = () => void stream.close().catch(() => undefined);
    signal.addEventListener('abort', close);
    stream.once('resumeTokenChanged', onOpen);
    try {
      for await (const change of stream) onInsert(change.fullDocument);
    } catch {
      // Reopen after any error. `onOpen` covers what was missed.
    }
    signal.removeEventListener('abort', close);
    await pause(REOPEN_AFTER_MS, signal);
  }
}
