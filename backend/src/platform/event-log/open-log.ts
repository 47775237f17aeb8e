import type { Db } from 'mongodb';
import type { EventLog } from '@domain/log/event-log';
import { withoutCredentials } from '../database';
import { OperatorError } from '../operator-error';
import type { LogOptions } from './append-queue';
import { MongoEventLog } from './mongo/mongo-event-log';

export async function openLog(db: Db, eventstoreUrl: string | undefined, options: LogOptions): Promise<EventLog> {
  if (!eventstoreUrl) return MongoEventLog.open(db, options);
  // Loaded only when used, as the gRPC client is large.
  const { EventStoreLog } = await import('./eventstore/eventstore-log');
  try {
    return await EventStoreLog.open(eventstoreUrl, options);
  } catch (error) {
    // The client quotes a connection string that it cannot parse.
    const reason = (error as Error).message.replace(/\/\/\S*@/g, '//');
    throw new OperatorError(`EventStoreDB at ${withoutCredentials(eventstoreUrl)} cannot be used: ${reason}`);
  }
}
