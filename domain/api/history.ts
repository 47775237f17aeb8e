import type { Origin } from '../page/events';

export interface ChangeActor {
  id: string;
  /** Null once the account is deleted, and for an API key, which never sees addresses. */
  email: string | null;
  /** The address, or else what the account is known by. Null once it is deleted, and for a key. */
  accountName: string | null;
}

export interface Change {
  /** The version of the page that it made. */
  version: number;
  time: string;
  origin: Origin;
  /** The type of its event. */
  type: string;
  summary: string;
  /** Who made it. Absent for the operator and daily auto-sort. */
  actor?: ChangeActor;
}

export interface HistoryPage {
  /** Newest first. */
  changes: Change[];
  /** The `before` that gives the older ones, if there are any. */
  nextBefore: number | null;
}
