import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MongoClient } from 'mongodb';
import { findMongod } from '@backend/platform/embedded-mongo/mongod-binary';
import { Client, publishedPage } from '../support/client';
import { useEmbedded } from '../support/embedded';
import { casesOf, IS_FULL } from '../support/full';
import { startLoad } from '../support/load';
import { freePort, launch, Server } from '../support/server';
import { listen } from '../support/socket';
import { eventually } from '../support/wait';

const NOT_PRIMARY = 10107;
/** One from each step of a server's start, in order. */
const START_UP_STEPS = [
  ['hello'],
  ['find', 'read.checkpoints'],
  ['createIndexes', 'read.announcements'],
  ['find', 'domains'],
  ['update', 'jobs'],
];
const START_UP_REQUESTS = casesOf(START_UP_STEPS, [START_UP_STEPS[0], START_UP_STEPS[3]]);
/** The quick case has one member, which steps down and is elected again instead of dying. */
const MEMBERS = IS_FULL ? 3 : 1;

const { newFolder } = useEmbedded();

async function send(host, command) {
  const member = new MongoClient(`mongodb://${host}/?directConnection=true`);
  await member
    .db('admin')
    .command(command)
    .finally(() => member.close());
}

async function startReplicaSet() {
  const binary = await findMongod(process.env.MONGOD_BINARY, console.log);
  const members = new Map();
  while (members.size < MEMBERS) {
    const port = await freePort();
    const args = [
      '--replSet=test',
      `--port=${port}`,
      `--dbpath=${newFolder()}`,
      '--wiredTigerCacheSizeGB=0.25',
      '--oplogSize=64',
      '--nounixsocket',
      '--setParameter=enableTestCommands=1',
    ];
    if (!members.has(`127.0.0.1:${port}`))
      members.set(`127.0.0.1:${port}`, spawn(binary, [...args, '--bind_ip=127.0.0.1'], { stdio: 'ignore' }));
  }
  const hosts = [...members.keys()];
  const ended = [...members.values()].map((member) => once(member, 'exit'));
  const settings = { electionTimeoutMillis: 3000, heartbeatIntervalMillis: 500 };
  const config = { _id: 'test', members: hosts.map((host, _id) => ({ _id, host })), settings };
  await eventually(() => send(hosts[0], { replSetInitiate: config }));

  const url = `mongodb://${hosts.join(',')}/linkfold?replicaSet=test`;
  const client = new MongoClient(url);
  await client
    .db()
    .collection('ready')
    .insertOne({}, { writeConcern: { w: MEMBERS } });
  const primary = async () => (await client.db('admin').command({ hello: 1 })).primary;

  /** Leaves it without a primary, and gives the function that lets one be elected. */
  async function holdElection() {
    const deposed = await primary();
    const next = hosts.find((host) => host !== deposed && !members.get(host).killed);
    if (next) await send(next, { replSetFreeze: 60 });
    // Unless forced, it refuses once a heartbeat has told it that nobody can take over.
    await send(deposed, { replSetStepDown: 60, secondaryCatchUpPeriodSecs: 0, force: true });
    return () => send(next ?? deposed, { replSetFreeze: 0 });
  }

  return {
    url,
    holdElection,
    losePrimary: async () => (IS_FULL ? members.get(await primary()).kill('SIGKILL') : (await holdElection())()),
    /** Answers one kind of request from the app "late" as a deposed primary would, until the next call. */
    refuse: (command, store) =>
      client.db('admin').command({
        configureFailPoint: 'failCommand',
        mode: command ? 'alwaysOn' : 'off',
        data: {
          appName: 'late',
          failCommands: [command],
          errorCode: NOT_PRIMARY,
          ...(store && { namespace: `linkfold.${store}` }),
        },
      }),
    async stop() {
      await client.close();
      for (const member of members.values()) member.kill('SIGKILL');
      await Promise.all(ended);
    },
  };
}

test('two processes share a replica set, and survive the death of one and then the loss of the primary', async () => {
  const replicaSet = await startReplicaSet();
  const servers = [];
  try {
    // The first to start holds the projectors' leases, and is the one to die.
    while (servers.length < 2) servers.push(await Server.start({ MONGODB_URL: replicaSet.url }));
    const [doomed, survivor] = servers;
    const page = await publishedPage(survivor);
    const { owner, path, pageId } = page;

    const elsewhere = new Client(doomed);
    const { socket, messages } = await listen(doomed, { pageId });
    await elsewhere.get(path);
    await owner.must('PATCH', '/api/page', { bio: 'Changed on the other process' });
    await eventually(
      async () => expect((await elsewhere.get(path)).body).toContain('Changed on the other process'),
      1000,
    );
    await eventually(() => expect(messages).toContainEqual(['page:changed', { pageId }]), 1000).finally(() =>
      socket.close(),
    );

    const load = startLoad(servers, page);
    try {
      await load.progress();
      const holders = await survivor.withDatabase((db) => db.collection('read.checkpoints').distinct('holder.pid'));
      expect(holders).toContain(doomed.process.child.pid);
      await doomed.stop('SIGKILL');
      await load.progress();
      await replicaSet.losePrimary();
      await load.progress();
    } finally {
      await load.stop();
    }

    await load.expectEachOnce();

    // A server outlasts a failover at any step of its start.
    await replicaSet.refuse(...START_UP_REQUESTS[0]);
    const late = new Server({
      ...survivor.settings,
      PORT: await freePort(),
      MONGODB_URL: `${replicaSet.url}&appName=late`,
    });
    servers.push(late);
    const outlast = async () => {
      const waits = () => late.logs.filter(({ msg }) => msg.includes('no primary')).length;
      for (const request of START_UP_REQUESTS) {
        await replicaSet.refuse(...request);
        const before = waits();
        await eventually(() => expect(waits()).toBeGreaterThan(before + 1), 30_000);
      }
      await replicaSet.refuse();
    };
    await Promise.all([late.start(), outlast()]);
    expect((await new Client(late).get(path)).body).toContain('Changed on the other process');

    // A process that starts during an election waits for its end.
    const elect = await replicaSet.holdElection();
    const { output, ended } = launch(['replay', '--verify'], survivor.settings);
    await eventually(() => expect(output.stderr).toContain('MongoDB has no primary'));
    await elect();
    expect(await ended).toMatchObject({ code: 0 });
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await replicaSet.stop();
  }
}, 240_000);
