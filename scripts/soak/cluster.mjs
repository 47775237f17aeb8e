import { join } from 'node:path';
import { freePort } from '../lib/free-port.mjs';
import { Member } from '../lib/member.mjs';
import { newReplicaSet } from '../lib/replica-set.mjs';
import { fromRoot } from '../lib/run.mjs';
import { newShardedCluster } from '../lib/sharded-cluster.mjs';

/** A server lives for seconds, so starting is most of its work. */
const QUICK_START = ['--require', fromRoot('test/support/processes/compile-cache.cjs'), '--single-threaded-gc'];

/**
 * Two servers on a replica set of three, or on two shards of three each, none of them started yet.
 * @param {string} folder
 * @param {Record<string, string>} extraSettings
 * @param {boolean} isSharded
 */
export async function newCluster(folder, extraSettings, isSharded) {
  const ports = await Promise.all(Array.from({ length: 5 }, freePort));
  const mongo = isSharded
    ? await newShardedCluster({ folder, members: 3 })
    : await newReplicaSet({ name: 'soak', ports: ports.slice(0, 3), folder });
  const replicaSets = 'shards' in mongo ? mongo.shards : [mongo];
  const urls = ports.slice(3).map((port) => `http://127.0.0.1:${port}`);
  const settings = {
    MONGODB_URL: mongo.url,
    PUBLIC_URL: urls[0],
    NODE_ENV: 'production',
    RATE_LIMITS: 'off',
    MAILING_DAILY_LIMIT: '1000000',
    LINK_LOOKUP_ALLOW: '127.0.0.1',
    TEST_COMPILE_CACHE: join(folder, 'compiled'),
    ...extraSettings,
  };
  const command = [process.execPath, ...QUICK_START, fromRoot('dist/server/backend/src/main.js')];
  const servers = urls.map((url) => {
    const PORT = new URL(url).port;
    const isReady = () => fetch(`${url}/robots.txt`);
    return new Member({
      command,
      env: { ...settings, PORT },
      folder,
      log: join(folder, `server-${PORT}.log`),
      isReady,
    });
  });

  async function start() {
    await mongo.start();
    // Ending in good order writes the cache of compiled code.
    await servers[0]?.start().then(() => servers[0]?.kill('SIGTERM'));
    await Promise.all(servers.map((server) => server.start()));
  }

  async function stop() {
    for (const server of servers) await server.kill();
    await mongo.stop();
  }
  return { urls, servers, settings, command, replicaSets, start, stop };
}
