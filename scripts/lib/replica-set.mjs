import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { built } from './built.mjs';
import { Member } from './member.mjs';

const SECONDARY = 2;
const QUIETLY = [
  '--bind_ip=127.0.0.1',
  '--nounixsocket',
  '--quiet',
  '--setParameter=diagnosticDataCollectionEnabled=false',
];

/** @returns {Promise<string>} */
export const findMongod = () =>
  built('backend/src/platform/embedded-mongo/mongod-binary.js').findMongod(process.env.MONGOD_BINARY, console.error);

/**
 * A mongod or mongos on loopback, not yet started.
 * @param {string[]} command
 * @param {number} port
 * @param {string} folder
 */
export function newMongoProcess(command, port, folder) {
  const host = `127.0.0.1:${port}`;
  const client = new MongoClient(`mongodb://${host}`, { directConnection: true, serverSelectionTimeoutMS: 500 });
  /** @type {(command: object) => Promise<import('mongodb').Document>} Gives nothing if it is away. */
  const admin = (command) =>
    client
      .connect()
      .then(() => client.db('admin').command(command))
      .catch(() => ({}));
  const member = new Member({
    command: [...command, `--port=${port}`, ...QUIETLY],
    env: process.env,
    folder,
    log: join(folder, `mongo-${port}.log`),
    isReady: async () => (await admin({ ping: 1 })).ok,
  });
  return { host, member, admin, stop: () => Promise.all([member.kill(), client.close()]) };
}

/** @param {{ name: string, ports: number[], folder: string, role?: 'configsvr' | 'shardsvr' }} how */
export async function newReplicaSet({ name, ports, folder, role }) {
  const binary = await findMongod();
  const mongods = ports.map((port) => {
    const dbpath = join(folder, `mongo-${port}`);
    mkdirSync(dbpath, { recursive: true });
    const options = { replSet: name, dbpath, wiredTigerCacheSizeGB: 0.25, oplogSize: 1024, syncdelay: 5 };
    const args = Object.entries(options).map(([option, value]) => `--${option}=${value}`);
    const command = [binary, ...args, '--setParameter=transactionLifetimeLimitSeconds=10'];
    return newMongoProcess(role ? [...command, `--${role}`] : command, port, folder);
  });
  const hosts = mongods.map(({ host }) => host);

  async function primary() {
    for (; ; await setTimeout(100)) {
      for (const { member, admin } of mongods) if ((await admin({ hello: 1 })).isWritablePrimary) return member;
    }
  }
  async function start() {
    await Promise.all(mongods.map(({ member }) => member.start()));
    const members = hosts.map((host, _id) => ({ _id, host }));
    const settings = { electionTimeoutMillis: 1500, heartbeatIntervalMillis: 300 };
    await mongods[0]?.admin({ replSetInitiate: { _id: name, configsvr: role === 'configsvr', members, settings } });
    await primary();
  }
  /** Until a majority would outlive the next kill. */
  async function wholeAgain() {
    for (; ; await setTimeout(100)) {
      for (const { member } of mongods) await member.start();
      const states = await Promise.all(mongods.map(({ admin }) => admin({ replSetGetStatus: 1 })));
      if (states.filter(({ myState }) => myState === SECONDARY).length === ports.length - 1) return;
    }
  }
  const stop = () => Promise.all(mongods.map((mongod) => mongod.stop()));
  const url = `mongodb://${hosts.join()}/linkfold?replicaSet=${name}`;
  return { url, seedList: `${name}/${hosts.join()}`, start, primary, wholeAgain, stop };
}
