import { randomBytes } from 'node:crypto';
import { connectDatabase } from '@backend/platform/database';

export const newDatabaseUrl = () =>
  process.env.TEST_MONGODB_URL.replace('/linkfold?', `/test_${randomBytes(6).toString('hex')}?`);

export async function withDatabase(url, work) {
  const db = await connectDatabase(url);
  try {
    return await work(db);
  } finally {
    await db.client.close();
  }
}
