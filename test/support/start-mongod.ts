import { existsSync, statfsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EmbeddedMongo } from '@backend/platform/embedded-mongo/embedded-mongo';
import { withDatabase } from './database';
import { IS_FULL } from './full';

const ROOM_NEEDED = 4 * 1024 ** 3;

/** Each database costs dozens of disk syncs. The tests of crashes and durability start their own mongod, on disk. */
function fastestFolder() {
  const memory = existsSync('/dev/shm') && statfsSync('/dev/shm');
  return memory && memory.bavail * memory.bsize > ROOM_NEEDED ? '/dev/shm' : tmpdir();
}

/** One real mongod for the whole run. Each running test server has a database to itself. */
export default async function startMongod() {
  const dataDir = mkdtempSync(join(fastestFolder(), 'linkfold-test-'));
  const mongo = await EmbeddedMongo.start({ dataDir, mongodBinary: process.env.MONGOD_BINARY, say: console.log });
  process.env.TEST_MONGODB_URL = mongo.url;
  process.env.TEST_COMPILE_CACHE = join(dataDir, 'compile-cache');
  // Its data is thrown away, so it needs neither checkpoints of its thousands of files nor a clean shutdown. But a
  // dropped collection's files stay open until a checkpoint has passed its history, and the full run drops too many.
  const parameters = IS_FULL ? { minSnapshotHistoryWindowInSeconds: 30 } : { syncdelay: 3600 };
  const { pid } = await withDatabase(mongo.url, async (db) => {
    await db.admin().command({ setParameter: 1, ...parameters });
    return db.admin().serverStatus();
  });
  globalThis.stopMongod = () => {
    process.kill(Number(pid), 'SIGKILL');
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 10 });
  };
}
