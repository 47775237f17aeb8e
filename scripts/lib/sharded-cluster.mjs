import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from './free-port.mjs';
import { findMongod, newMongoProcess, newReplicaSet } from './replica-set.mjs';

/**
 * A config server, two shards and a mongos, on loopback and without passwords. None is started yet.
 * @param {{ folder: string, members: number }} how `members` are those of each shard
 */
export async function newShardedCluster({ folder, members }) {
  const binary = join(dirname(await findMongod()), 'mongos');
  if (!existsSync(binary))
    throw new Error(`There is no ${binary}. Set MONGOD_BINARY to a mongod with a mongos beside it.`);
  const ports = (/** @type {number} */ count) => Promise.all(Array.from({ length: count }, freePort));
  const config = await newReplicaSet({ name: 'config-servers', ports: await ports(1), folder, role: 'configsvr' });
  const shards = await Promise.all(
    ['first', 'second'].map(async (name) =>
      newReplicaSet({ name, ports: await ports(members), folder, role: 'shardsvr' }),
    ),
  );
  const router = newMongoProcess([binary, `--configdb=${config.seedList}`], await freePort(), folder);

  async function start() {
    await Promise.all([config, ...shards].map((set) => set.start()));
    await router.member.start();
    for (const { seedList } of shards) {
      if (!(await router.admin({ addShard: seedList })).ok) throw new Error(`No shard. See ${router.member.how.log}`);
    }
  }
  const stop = () => Promise.all([router, config, ...shards].map((part) => part.stop()));
  return { url: `mongodb://${router.host}/linkfold`, shards, start, stop };
}
