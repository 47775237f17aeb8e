import type { Db } from 'mongodb';
import type { EventLog } from '../../../domain/log/event-log';
import { MongoEventLog } from '../event-log/mongo/mongo-event-log';
import { connectDatabase, withoutCredentials } from './database';
import { EmbeddedMongo } from './embedded-mongo/embedded-mongo';
import { MongodFiles } from './embedded-mongo/mongod-files';
import type { Logger } from './logger';
import { OperatorError } from './operator-error';
import { Secrets, secretsIn } from './secrets';
import type { Settings } from './settings';

/** The stores of one Linkfold site, open for use. */
export interface Installation {
  settings: Settings;
  logger: Logger;
  db: Db;
  log: EventLog;
  secrets: Secrets;
  close(): Promise<void>;
}

export const locationOf = ({ mongodbUrl, dataDir }: Settings) =>
  mongodbUrl ? withoutCredentials(mongodbUrl) : dataDir;

export async function openInstallation(
  settings: Settings,
  logger: Logger,
  { mayCreate }: { mayCreate: boolean },
): Promise<Installation> {
  const missing = new OperatorError(
    `There is no Linkfold installation at ${locationOf(settings)}. Check DATA_DIR or MONGODB_URL, or run "linkfold start" first.`,
  );
  const closers: (() => Promise<void> | void)[] = [];
  const close = async () => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    let embedded: EmbeddedMongo | undefined;
    let url = settings.mongodbUrl;
    if (!url) {
      if (!mayCreate && !MongodFiles.existIn(settings.dataDir)) throw missing;
      embedded = await EmbeddedMongo.start({ ...settings, say: (message) => logger.info(message) });
      closers.push(embedded.stop.bind(embedded));
      url = embedded.url;
    }

    const db = await connectDatabase(url);
    closers.push(() => db.client.close());
    if (!mayCreate && !(await secretsIn(db).findOne())) throw missing;
    if (embedded) closers.push(reviveWhenLost(embedded, db, logger));

    const log = await MongoEventLog.open(db, { onError: (error) => logger.warn('The event log cannot write', error) });
    closers.push(() => log.close());
    return { settings, logger, db, log, secrets: await Secrets.load(db), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Gives the function that stops watching. */
function reviveWhenLost(embedded: EmbeddedMongo, db: Db, logger: Logger): () => void {
  const revive = () => {
    embedded.revive().catch((error: unknown) => logger.warn('The embedded MongoDB is down', error));
  };
  db.client.on('serverHeartbeatFailed', revive);
  return () => db.client.off('serverHeartbeatFailed', revive);
}
