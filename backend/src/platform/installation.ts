import type { Db } from 'mongodb';
import type { EventLog } from '@domain/log/event-log';
import { bindToLog, checkFormat, DATA_FORMAT, identityIn } from './data-format';
import { connectDatabase, withoutCredentials } from './database';
import { EmbeddedMongo } from './embedded-mongo/embedded-mongo';
import { MongodFiles } from './embedded-mongo/mongod-files';
import { openLog } from './event-log/open-log';
import { waitOutFailover } from './failover';
import type { Logger } from './logger';
import { OperatorError } from './operator-error';
import { Secrets } from './secrets';
import type { Settings } from './settings';
import { createIndexes } from './stores';
import { upgradeFromFormat1 } from './upgrade-format-1';
import { upgradeFromFormat2 } from './upgrade-format-2';

/** The stores of one Linkfold site, open for use. */
export interface Installation {
  settings: Settings;
  logger: Logger;
  db: Db;
  /** For a thread that needs a connection of its own. */
  databaseUrl: string;
  log: EventLog;
  secrets: Secrets;
  close(): Promise<void>;
}

export const locationOf = ({ mongodbUrl, dataDir }: Settings) =>
  mongodbUrl ? withoutCredentials(mongodbUrl) : dataDir;

/** Waits out a failover. A database that does not answer at all is reported at once. */
export function openInstallation(
  settings: Settings,
  logger: Logger,
  { mayCreate }: { mayCreate: boolean },
): Promise<Installation> {
  const attempt = () => open(settings, logger, mayCreate);
  return settings.mongodbUrl ? waitOutFailover(logger, attempt) : attempt();
}

async function open(settings: Settings, logger: Logger, mayCreate: boolean): Promise<Installation> {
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
    if (!mayCreate && !(await identityIn(db).findOne())) throw missing;
    if (embedded) closers.push(reviveWhenLost(embedded, db, logger));

    checkFormat((await identityIn(db).findOne())?.format ?? DATA_FORMAT, 'This database');
    const log = await openLog(db, settings.eventstoreUrl, {
      onError: (error) => logger.warn('The event log cannot write', error),
    });
    closers.push(() => log.close());
    await bindToLog(db, log);
    await createIndexes(db);
    await upgradeFromFormat1(db);
    await upgradeFromFormat2({ db, log });
    return { settings, logger, db, databaseUrl: url, log, secrets: await Secrets.load(db), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Restarts mongod when its heartbeat fails. Returns a function that stops watching. */
function reviveWhenLost(embedded: EmbeddedMongo, db: Db, logger: Logger): () => void {
  let isReported = false;
  const report = (error: unknown) => {
    if (!isReported) logger.warn('The embedded MongoDB is down, and will be started again until it stays up', error);
    isReported = true;
  };
  const revive = () => void embedded.revive().then(() => (isReported = false), report);
  db.client.on('serverHeartbeatFailed', revive);
  return () => db.client.off('serverHeartbeatFailed', revive);
}
