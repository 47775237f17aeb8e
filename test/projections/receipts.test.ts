import { setTimeout } from 'node:timers/promises';
import { connectDatabase } from '@backend/platform/database';
import { MongoEventLog } from '@backend/platform/event-log/mongo/mongo-event-log';
import { Logger } from '@backend/platform/logger';
import { ReadModels } from '@backend/platform/read-models';
import { announceNewSecrets, Secrets } from '@backend/platform/secrets';
import { rotateSigningKey } from '@backend/platform/signing-keys';
import { newDatabaseUrl } from '../support/database';
import { eventually } from '../support/wait';

class SlowSecrets extends Secrets {
  async reload(db) {
    await setTimeout(100);
    return super.reload(db);
  }
}

let db, log, readModels, secrets;
beforeEach(async () => {
  db = await connectDatabase(newDatabaseUrl());
  log = await MongoEventLog.open(db, { onError: () => undefined });
  secrets = new SlowSecrets();
  readModels = new ReadModels(db, log, new Logger('text'), secrets, { ownLane: undefined });
  await readModels.onModuleInit();
});
afterEach(async () => {
  await readModels.onApplicationShutdown();
  await log.close();
  await db.client.close();
});

test('a process signs for an announcement only once it has reloaded what changed', async () => {
  await eventually(() => expect(secrets.signingKeys).toHaveLength(1));
  const keyId = await rotateSigningKey(db, secrets, { revoke: true });
  await announceNewSecrets(db);
  expect(secrets.signingKeys.map(({ id }) => id)).toEqual([keyId]);
});
