import { setTimeout } from 'node:timers/promises';
import { MongoClient, MongoServerError, type Db } from 'mongodb';
import type { MongodState } from './mongod-files';

const USER = 'linkfold';
const AUTHENTICATION_FAILED = 18;
const ALREADY_INITIALIZED = 23;
const LEAVE_WITHIN_MS = 10_000;
/** Marks the connections of Linkfold processes, as opposed to these short ones. */
export const APP_NAME_PREFIX = 'linkfold/';

const memberOf = ({ port }: MongodState) => ({ _id: 0, host: `127.0.0.1:${port}` });

export function urlOf({ port, password }: MongodState): string {
  return `mongodb://${USER}:${password}@127.0.0.1:${port}/linkfold?authSource=admin&directConnection=true`;
}

async function withAdmin<T>(url: string, work: (admin: Db) => Promise<T>): Promise<T> {
  const client = new MongoClient(url, { serverSelectionTimeoutMS: 1500, connectTimeoutMS: 1500, retryReads: false });
  try {
    return await work(client.db('admin'));
  } finally {
    await client.close();
  }
}

/**
 * Finds out what listens on the saved port. If it is our mongod, takes it one step nearer to accepting
 * writes; every step can be repeated, so a crash between any two does no harm.
 */
export async function advanceMongod(state: MongodState, dbPath: string): Promise<'ready' | 'starting' | 'foreign'> {
  try {
    return await withAdmin(urlOf(state), async (admin) => {
      const { parsed } = (await admin.command({ getCmdLineOpts: 1 })) as { parsed: { storage?: { dbPath?: string } } };
      // A copy of DATA_DIR has the same password as the original.
      if (parsed.storage?.dbPath !== dbPath) return 'foreign';
      if ((await admin.command({ hello: 1 })).isWritablePrimary) return 'ready';
      await followPort(admin, state).catch(() => undefined);
      return 'starting';
    });
  } catch (error) {
    if (!(error instanceof MongoServerError)) return 'foreign';
    return error.code === AUTHENTICATION_FAILED ? setUp(state).catch(() => 'foreign' as const) : 'starting';
  }
}

/** The replica set's name is random, so only our own mongod accepts this. */
function setUp(state: MongodState): Promise<'starting' | 'foreign'> {
  return withAdmin(`mongodb://127.0.0.1:${state.port}/?directConnection=true`, async (admin) => {
    const hello = await admin.command({ hello: 1 });
    if (hello.setName === undefined && hello.isreplicaset) {
      await admin.command({ replSetInitiate: { _id: state.replicaSet, members: [memberOf(state)] } }).catch((error) => {
        if (!(error instanceof MongoServerError) || error.code !== ALREADY_INITIALIZED) throw error;
      });
    } else if (hello.setName !== state.replicaSet) return 'foreign';
    else if (hello.isWritablePrimary) {
      // Fails if another process just did it, and then the password works next time.
      await admin.command({ createUser: USER, pwd: state.password, roles: ['root'] }).catch(() => undefined);
    }
    return 'starting';
  });
}

/** A member whose port has moved does not recognise itself, and never becomes primary until told. */
async function followPort(admin: Db, state: MongodState): Promise<void> {
  const configs = admin.client.db('local').collection<{ members: { host: string }[] }>('system.replset');
  const config = await configs.findOne();
  if (!config || config.members[0]?.host === memberOf(state).host) return;
  await admin.command({ replSetReconfig: { ...config, members: [memberOf(state)] }, force: true });
}

/** The app names of the Linkfold processes that have a connection or an operation. */
function usersOf(admin: Db): Promise<string[]> {
  return admin
    .aggregate<{ _id: string }>([
      { $currentOp: { allUsers: true, idleConnections: true, idleSessions: false } },
      { $match: { appName: { $regex: `^${APP_NAME_PREFIX}` } } },
      { $group: { _id: '$appName' } },
    ])
    .map(({ _id }) => _id)
    .toArray();
}

/** Stops mongod unless another Linkfold process is using it. Says whether it did. */
export function shutDownIfUnused(state: MongodState, ownAppName: string): Promise<boolean> {
  return withAdmin(urlOf(state), async (admin) => {
    let users = await usersOf(admin);
    // A write outlasts its closed connection, and the last process to leave would take it for a user.
    const deadline = Date.now() + LEAVE_WITHIN_MS;
    while (users.length > 1 && users.includes(ownAppName) && Date.now() < deadline) {
      await setTimeout(25);
      users = await usersOf(admin);
    }
    if (users.some((appName) => appName !== ownAppName)) return false;
    // mongod closes the connection as it shuts down, which the driver reports as an error.
    await admin.command({ shutdown: 1, force: true, timeoutSecs: 0 }).catch(() => undefined);
    return true;
  });
}
