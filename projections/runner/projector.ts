import type { ClientSession } from 'mongodb';
import type { EventLog, RecordedEvent } from '@domain/log/event-log';
import type { Category } from '@domain/log/streams';
import type { Generation, Layout } from './generation';

export interface PageChange {
  pageId: string;
  /** Whether a visitor could notice it. */
  isPublic: boolean;
  /** For traffic: how many hits it got. */
  hits?: number;
  /** For a change to its team: the accounts that are no longer in it. */
  leftIds?: string[];
}

/** Where a batch goes. Without a session, the writes are not in a transaction. */
export interface Target {
  generation: Generation;
  session?: ClientSession;
  log: EventLog;
}

export interface Projector extends Layout {
  /** Raise it when the same events would give other documents: the next start rebuilds them. */
  version: number;
  /** The oldest version whose documents it can read and add to. Those go on serving while it rebuilds. */
  usesFrom?: number;
  category: Category;
  /**
   * Its batches can be large. Under load they are then spaced out, so that each page gets fewer, fuller documents,
   * and announced just after their commit, so that no change stream has to unpack their transactions.
   */
  isBusy?: boolean;
  /** Is given each event exactly once, in batches that are each of one lane and in its order. Must throw on one that it cannot read. */
  project(events: RecordedEvent[], target: Target): Promise<PageChange[]>;
  /** Makes a generation that has been filled quick to query, before it serves. It has the events up to that moment. */
  warmUp?(generation: Generation, filledUpTo: number, onProgress: () => void): Promise<void>;
  /** Removes everything of one page. */
  erase(pageId: string, generation: Generation, session?: ClientSession): Promise<void>;
  /** What a check compares, by collection and in the order of ids, if the same events can give other documents. */
  comparable?: Record<string, (generation: Generation, session?: ClientSession) => AsyncIterable<{ _id: string }>>;
}
