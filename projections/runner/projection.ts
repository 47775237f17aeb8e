import type { Db } from 'mongodb';
import type { EventLog } from '../../domain/log/event-log';
import type { Projector } from './projector';

/** A projector, with the log that it reads and the database that it writes. */
export interface Projection {
  projector: Projector;
  log: EventLog;
  db: Db;
}
