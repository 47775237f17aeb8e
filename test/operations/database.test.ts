import { MongoServerError } from 'mongodb';
import { connectDatabase, isDatabaseAway } from '@backend/platform/database';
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

test('a write of several documents that loses its connection counts as an outage, and a refused one does not', async () => {
  const url = newDatabaseUrl();
  const { port } = new URL(url);
  const relay = await startTcpRelay(Number(port));
  const db = await connectDatabase(`${url.replace(`:${port}/`, `:${relay.port}/`)}&retryWrites=false`);
  const write = () =>
    db
      .collection<{ _id: string }>('several')
      .insertMany([{ _id: 'one' }, { _id: 'two' }])
      .catch(isDatabaseAway);
  try {
    relay.loseReplyTo('several');
    expect([await write(), await write()]).toEqual([true, false]);
  } finally {
    await db.client.close();
    relay.close();
  }
});

test('an operation that the database interrupts counts as an outage', () => {
  for (const code of [11601, 290])
    expect(isDatabaseAway(new MongoServerError({ message: 'operation was interrupted', code }))).toBe(true);
});
