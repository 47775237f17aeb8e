/** A place in one lane of the log. Opaque: store it, and order it with `compare`. */
export type Position = string;

export interface NewEvent {
  /** A UUID, made once, so that a resent append can be recognised. */
  id: string;
  type: string;
  /** When it happened, in ISO 8601. Unlike `recordedAt`, it survives a move to another log. */
  time: string;
  schemaVersion: number;
  origin?: string;
  /** The account that made a change: its id, never its name or address. */
  actor?: string;
  data: Record<string, unknown>;
}

export interface RecordedEvent extends NewEvent {
  stream: string;
  lane: number;
  /** Its number among the stream's events in that lane, from 1. An empty stream is at version 0. */
  version: number;
  position: Position;
  recordedAt: Date;
}

export type ExpectedVersion = number | 'any';

/** The version of an append's last event, and a position at or after it. */
export type Appended = Pick<RecordedEvent, 'version' | 'position'>;

export interface ReadOptions {
  /** The first version to give. Defaults to the start, or going backwards to the end. */
  from?: number;
  backwards?: boolean;
}

export interface FollowOptions {
  /** Exclusive. Null means the start of the log. */
  after: Position | null;
  /** Inclusive. Without it, following ends only when `signal` aborts. */
  until?: Position;
  batchSize?: number;
  signal?: AbortSignal;
}

/** EventStoreDB's default, held by every adapter so that any history can move between them. */
export const MAX_APPEND_BYTES = 1024 * 1024;

/** One sequence of events, with positions and stream versions of its own. */
export abstract class Lane {
  /** The main sequence is 0. */
  abstract readonly number: number;

  /**
   * Writes all of the events or none, and resolves once they are durable. Sending the same events
   * at the same version again succeeds and writes nothing; at `'any'` they may be stored twice.
   */
  abstract append(stream: string, events: NewEvent[], expected: ExpectedVersion): Promise<Appended>;

  /** A missing or erased stream is empty. */
  abstract read(stream: string, options?: ReadOptions): AsyncIterable<RecordedEvent>;

  /** Gives a category's events in log order, in batches that are never empty. */
  abstract follow(category: string, options: FollowOptions): AsyncIterable<RecordedEvent[]>;

  /** A position at or after every acknowledged event, or null if nothing was ever written. */
  abstract head(): Promise<Position | null>;

  /** How many events a category holds, for progress bars. It may be rough, or undefined if that is costly to know. */
  abstract estimate(category: string): Promise<number | undefined>;

  abstract compare(a: Position, b: Position): number;

  /** Empties a stream and closes it for good. Followers may see its events for a while longer. */
  abstract erase(stream: string): Promise<void>;

  /** Removes a stream's events up to a version. It stays open, and numbering goes on. Followers may see them a while longer. */
  abstract truncate(stream: string, upToVersion: number): Promise<void>;

  abstract close(): Promise<void>;
}

/** The lane that commands write traffic to. */
export const FIRST_LANE = 1;

/**
 * The main sequence, which holds every edit. Traffic needs no total order, so it may be in other lanes, where writers
 * do not meet. An abstract class, not an interface, so that it can also name the dependency to inject.
 */
export abstract class EventLog extends Lane {
  /** Tells one log from another, since positions mean something only in their own. */
  abstract id(): Promise<string>;

  /** The main sequence, and then every lane that has been opened, in the order of their numbers. */
  abstract lanes(): Promise<Lane[]>;

  /** Makes the lane if it is new. A log that orders its writers itself gives its main sequence. */
  abstract openLane(number: number): Promise<Lane>;

  /** Resolves once erased and truncated events are off the disk, which can take hours. Closing the log ends the wait with an error. */
  abstract purge(): Promise<void>;
}

export class VersionConflict extends Error {
  constructor(stream: string, expected: ExpectedVersion) {
    super(`${stream} is not at version ${expected}`);
  }
}

export class StreamErased extends Error {
  constructor(stream: string) {
    super(`${stream} was erased`);
  }
}

/** The log is overloaded or out of reach. The append may or may not have landed; resending is safe. */
export class LogUnavailable extends Error {}
