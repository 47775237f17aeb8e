import type { ClientSession, IndexDescription } from 'mongodb';
import type { RecordedEvent } from '../../domain/log/event-log';
import type { Category } from '../../domain/log/streams';
import type { Generation } from './generation';

export interface PageChange {
  pageId: string;
  /** Whether a visitor could notice it. */
  isPublic: boolean;
}

export interface Projector {
  name: string;
  /** Raise it when the same events would give other documents: the next start rebuilds them. */
  version: number;
  category: Category;
  /** Every collection that it writes, with its indexes. */
  collections: Record<string, IndexDescription[]>;
  /** Is given each event exactly once, in log order. Must throw on one that it cannot read. */
  project(events: RecordedEvent[], generation: Generation, session?: ClientSession): Promise<PageChange[]>;
}
