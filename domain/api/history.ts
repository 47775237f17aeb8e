import type { Origin } from '../page/events';

export interface Change {
  /** The version of the page that it made. */
  version: number;
  time: string;
  origin: Origin;
  /** The event's. */
  type: string;
  summary: string;
}

export interface HistoryPage {
  /** Newest first. */
  changes: Change[];
  /** The `before` that gives the older ones, if there are any. */
  nextBefore: number | null;
}
