import { randomBytes } from 'node:crypto';
import { connectDatabase } from '@backend/platform/database';

const urlOf = (name) => process.env.TEST_MONGODB_URL.replace('/linkfold?', `/test_${name}?`);

export const newDatabaseUrl = () => urlOf(randomBytes(6).toString('hex'));

/** Jest starts it afresh for each file. */
let taken = 0;

/**
 * A database that this worker's earlier test files may have used, without their documents. An installation's
 * collections and indexes take mongod a second to make, and 150 open files for the rest of the run.
 */
export async function takeEmptiedDatabase() {
  const url = urlOf(`${process.pid}_${taken++}`);
  await withDatabase(url, async (db) => {
    // Profiling leaves `system.profile` behind, from which nothing can be deleted.
    const collections = (await db.collections()).filter(({ collectionName }) => !collectionName.startsWith('system.'));
    for (const collection of collections) await collection.deleteMany({}, { writeConcern: { w: 1 } });
  });
  return url;
}

export async function withDatabase(url, work) {
  const db = await connectDatabase(url);
  try {
    return await work(db);
  } finally {
    await db.client.close();
  }
}
