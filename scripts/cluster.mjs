// npm run cluster                   two servers on a MongoDB of two shards, on this machine, to try it out
// npm run cluster -- --members 3    with three members in each shard, so that one can fail
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Member } from './lib/member.mjs';
import { installAndBuild } from './lib/prepare.mjs';
import { fromRoot } from './lib/run.mjs';

const { values } = parseArgs({ options: { members: { type: 'string', default: '1' } } });
const [members, firstPort] = [Number(values.members), Number(process.env.PORT ?? 3000)];
if (![1, 3, 5].includes(members) || !Number.isInteger(firstPort)) {
  console.error('--members takes 1, 3 or 5, and PORT a number.');
  process.exit(2);
}

installAndBuild({ withDevTools: false });
const { newShardedCluster } = await import('./lib/sharded-cluster.mjs');

const folder = mkdtempSync(join(tmpdir(), 'linkfold-cluster-'));
const mongo = await newShardedCluster({ folder, members });
const urls = [firstPort, firstPort + 1].map((port) => `http://localhost:${port}`);
const servers = urls.map((url) => {
  const PORT = new URL(url).port;
  return new Member({
    command: [process.execPath, fromRoot('dist/server/backend/src/main.js')],
    env: { PUBLIC_URL: urls[0], ...process.env, MONGODB_URL: mongo.url, PORT },
    folder,
    log: join(folder, `server-${PORT}.log`),
    isReady: async () => (await fetch(`http://127.0.0.1:${PORT}/health`)).ok,
  });
});

/** @type {Promise<void> | undefined} */
let stopping;
async function stop() {
  await Promise.all(servers.map((server) => server.kill()));
  await mongo.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  process.exit();
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop()));

console.log(`Starting MongoDB. Logs and data are in ${folder}, and go when this stops.`);
await mongo.start();
await Promise.all(servers.map((server) => server.start()));
console.log(`
  Linkfold is ready on two shards

  Open       ${urls.join(' or ')}
  Commands   MONGODB_URL=${mongo.url}

  Press Ctrl+C to stop.
`);
