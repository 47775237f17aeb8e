import {
  type ClientSession,
  type Db,
  MongoBulkWriteError,
  MongoClient,
  MongoError,
  MongoNetworkError,
  MongoOperationTimeoutError,
  MongoSystemError,
} from 'mongodb';
import './driver-patch';
import { OperatorError } from './operator-error';

const OUTAGE_AFTER_MS = 3000;

// Shutdown, step-down, election, a killed session or transaction, write concern, disk space, and an unreachable shard.
const OUTAGE_CODES = new Set([
  6, 64, 89, 91, 133, 134, 189, 262, 290, 9001, 10107, 11600, 11601, 11602, 13435, 13436, 14031,
]);

/** Whether trying again later may work. */
export function isDatabaseAway(error: unknown): boolean {
  if ([MongoNetworkError, MongoSystemError, MongoOperationTimeoutError].some((kind) => error instanceof kind))
    return true;
  // A write of several documents wraps whatever stopped it.
  if (error instanceof MongoBulkWriteError && isDatabaseAway(error.errorResponse)) return true;
  if (!(error instanceof MongoError)) return false;
  return OUTAGE_CODES.has(Number(error.code)) || error.hasErrorLabel('TransientTransactionError');
}

export async function connectDatabase(url: string): Promise<Db> {
  let client: MongoClient | undefined;
  try {
    client = new MongoClient(url, {
      ignoreUndefined: true,
      writeConcern: { w: 'majority' },
      // Better a quick 503 than a request that hangs while the database is away.
      serverSelectionTimeoutMS: OUTAGE_AFTER_MS,
      // Also how long a silent server may hang on to the requests that it has.
      connectTimeoutMS: 5000,
      heartbeatFrequencyMS: 2000,
    });
    const hello = await client.db('admin').command({ hello: 1 });
    if (!hello.setName && hello.msg !== 'isdbgrid')
      throw new Error('it is not a replica set. One member is enough: start mongod with --replSet.');
    const namesDatabase = /^[^/]+\/\/[^/]+\/[^?]/.test(url);
    return client.db(namesDatabase ? undefined : 'linkfold');
  } catch (error) {
    await client?.close();
    throw new OperatorError(`MongoDB at ${withoutCredentials(url)} cannot be used: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

export const withoutCredentials = (url: string) => url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');

/** Gives the function that says whether there has been no primary for longer than a request would wait. */
export function watchForOutage({ client }: Db): () => boolean {
  let lostAt: number | undefined;
  client.on('topologyDescriptionChanged', ({ newDescription }) => {
    const hasPrimary = [...newDescription.servers.values()].some((server) => server.isWritable);
    lostAt = hasPrimary ? undefined : (lostAt ?? performance.now());
  });
  return () => lostAt !== undefined && performance.now() - lostAt > OUTAGE_AFTER_MS;
}

/** Runs `work` again if it meets another transaction's write. */
export function inTransaction<T>(db: Db, work: (session: ClientSession) => Promise<T>): Promise<T> {
  return db.client.withSession((session) => session.withTransaction(work, { timeoutMS: 5000 }));
}
