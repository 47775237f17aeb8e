import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { tmpdir } from 'node:os';
import { portProblem } from '@backend/platform/ports';
import { takeEmptiedDatabase, withDatabase } from './database';
import { requireOnce } from './jest/require-once';
import { eventually } from './wait';

const { runInHost, runInNewProcess } = requireOnce(require.resolve('./processes/pool.cjs'));

/** Below the system's ports for outgoing connections, and in a range of this test worker's own. */
export async function freePort() {
  const worker = Number(process.env.JEST_WORKER_ID ?? process.env.TEST_PARALLEL_INDEX ?? 0) % 10;
  const port = 10_000 + worker * 1000 + randomInt(1000);
  // Browsers refuse to connect to that one.
  return port === 10_080 || (await portProblem(port, '127.0.0.1')) ? freePort() : port;
}

/** Node reads these as it starts, and workers are forks of a process that runs nothing else. */
const PROCESS_SETTINGS = ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS', 'TZ', 'WORKERS'];

/** A command without an installation is refused before it has loaded much. */
const needsNewProcess = (settings) =>
  !(settings.MONGODB_URL || settings.DATA_DIR) || PROCESS_SETTINGS.some((name) => name in settings);

/** Runs the built `linkfold` command, with none of the developer's own settings. */
export function launch(args, settings = {}, cwd = tmpdir()) {
  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_BINARY, TEST_COMPILE_CACHE } = process.env;
  const env = { PATH, HOME, XDG_CACHE_HOME, MONGOD_BINARY, TEST_COMPILE_CACHE, ...settings };
  return (needsNewProcess(settings) ? runInNewProcess : runInHost)(args, env, cwd);
}

export const linkfold = (args, settings = {}, cwd = undefined) => launch(args, settings, cwd).ended;

/** The production build in a process of its own. */
export class Server {
  process: ReturnType<typeof launch>;

  eventStore;

  constructor(readonly settings) {}

  static async start(settings = {}, { onEventStore = process.env.TEST_EVENT_LOG === 'eventstore' } = {}) {
    const PORT = await freePort();
    const isNew = !('DATA_DIR' in settings || 'MONGODB_URL' in settings);
    const eventStore =
      isNew && onEventStore ? await new (await import('./eventstore/double')).EventStoreDouble().start() : undefined;
    const stores = isNew && { MONGODB_URL: await takeEmptiedDatabase(), EVENTSTORE_URL: eventStore?.url };
    const defaults = {
      PORT,
      PUBLIC_URL: `http://127.0.0.1:${PORT}`,
      RATE_LIMITS: 'off',
      LINK_LOOKUP: 'off',
      WEBHOOKS: 'off',
    };
    return Object.assign(new Server({ ...defaults, ...stores, ...settings }), { eventStore }).start();
  }

  /** The settings that put a second process on the same installation. */
  get stores() {
    const { MONGODB_URL, EVENTSTORE_URL } = this.settings;
    return { MONGODB_URL, EVENTSTORE_URL };
  }

  get url() {
    return `http://127.0.0.1:${this.settings.PORT}`;
  }

  get logs() {
    const lines = this.process.output.stdout.split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }

  async start() {
    this.process = launch([], { ...this.settings, NODE_ENV: 'production' });
    const { child, output } = this.process;
    await eventually(() => {
      if (!child.hasEnded && !output.stdout.includes('Linkfold is ready')) throw new Error('No start in time');
    }, 50_000).catch((error) => {
      // A later file gets its database.
      child.kill('SIGKILL');
      throw error;
    });
    if (child.hasEnded) throw new Error(`The server ended: ${output.stderr}`);
    return this;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.process.child.kill(signal);
    return this.process.ended;
  }

  async dispose() {
    await this.stop();
    this.eventStore?.close();
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Runs a command against this server's installation. */
  run(...args) {
    return linkfold(args, this.settings);
  }

  withDatabase(work) {
    return withDatabase(this.settings.MONGODB_URL, work);
  }

  /** Waits until no job is running or due, so that whatever was to be sent has been. */
  jobsDone() {
    // Due by the time of each look, as a job may add another.
    const busy = () => ({
      isPeriodic: { $ne: true },
      $or: [{ claim: { $exists: true } }, { dueAt: { $lte: new Date() } }],
    });
    return this.withDatabase((db) =>
      eventually(async () => assert.equal(await db.collection('jobs').findOne(busy()), null)),
    );
  }

  /** Ends the wait of the jobs that would be tried again later. */
  retryJobs(filter = {}) {
    const waiting = { dueAt: { $exists: true }, isPeriodic: { $ne: true }, ...filter };
    return this.withDatabase(async (db) => {
      const jobs = db.collection('jobs');
      const makeDue = (...more) => jobs.updateMany({ $and: [waiting, ...more] }, { $set: { dueAt: new Date(0) } });
      if (this.process.child.hasEnded) return makeDue();
      // An attempt that is under way would set a new wait when it ends, or lose its lease and run twice.
      await eventually(async () =>
        assert.equal(await jobs.findOne({ $and: [waiting, { claim: { $exists: true } }] }), null),
      );
      return makeDue({ claim: { $exists: false } });
    });
  }

  /** Has a periodic job run now, and waits for it. */
  runPeriodic(_id) {
    return this.withDatabase(async (db) => {
      const jobs = db.collection('jobs');
      const due = { $set: { dueAt: new Date(0) }, $unset: { ranAt: true } };
      await eventually(async () => assert.ok(await jobs.findOneAndUpdate({ _id, claim: { $exists: false } }, due)));
      await eventually(async () => assert.ok((await jobs.findOne({ _id })).ranAt));
    });
  }

  caughtUp() {
    return eventually(() => this.expectCaughtUp());
  }

  async expectCaughtUp() {
    const health = await (await fetch(`${this.url}/health`)).json();
    if (health.status !== 'ok' || health.projections.some(({ state, lagMs }) => state !== 'running' || lagMs > 0)) {
      throw new Error(`Still behind: ${JSON.stringify(health)}`);
    }
  }
}
