import { EventStoreLog } from '@backend/platform/event-log/eventstore/eventstore-log';
import { EventStoreDouble } from './double';

/** Starts doubles and opens logs, all of which are closed after the file's last test. */
export function useDoubles() {
  const closers = [];
  afterAll(async () => {
    for (const close of closers.reverse()) await close();
  });

  async function startDouble(secure = undefined) {
    const double = await new EventStoreDouble(secure).start();
    closers.push(() => double.close());
    return double;
  }

  /** Gives its nodes, the leader first. */
  async function startCluster(size) {
    const nodes = [await startDouble()];
    while (nodes.length < size) nodes.push(await startDouble());
    for (const follower of nodes.slice(1)) follower.join(nodes[0]);
    return nodes;
  }

  async function openAt(url) {
    const log = await EventStoreLog.open(url, { onError: () => undefined, deadlineMs: 20_000 });
    closers.push(() => log.close());
    return log;
  }

  return { closers, startDouble, startCluster, openAt };
}
