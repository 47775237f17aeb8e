import { connectDatabase } from '../../backend/src/platform/database';
import { newDatabaseUrl } from '../support/database';
import { startTcpRelay } from '../support/tcp-relay';

test('a write whose connection is given up while it is being sent is tried again on another', async () => {
  const url = newDatabaseUrl();
  const { port } = new URL(url);
  const relay = await startTcpRelay(Number(port));
  const db = await connectDatabase(url.replace(`:${port}/`, `:${relay.port}/`));
  try {
    relay.freeze();
    // More than the system's socket buffers take.
    await db.collection('large').insertOne({ bytes: Buffer.alloc(15_000_000) });
    expect(await db.collection('large').countDocuments()).toBe(1);
  } finally {
    await db.client.close();
    relay.close();
  }
}, 30_000);
