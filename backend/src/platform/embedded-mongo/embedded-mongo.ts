import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { OperatorError } from '../operator-error';
import { acceptsConnections } from '../ports';
import { advanceMongod, APP_NAME_PREFIX, shutDownIfUnused, urlOf } from './mongod-admin';
import { findMongod } from './mongod-binary';
import { MongodFiles, randomPort, type MongodState } from './mongod-files';
import { spawnMongod, type MongodProcess } from './mongod-process';

const START_WITHIN_MS = 120_000;
const STOP_WITHIN_MS = 30_000;
const PATIENCE_MS = 8000;
const CHECK_EVERY_MS = 100;

interface EmbeddedOptions {
  dataDir: string;
  mongodBinary?: string;
  say: (message: string) => void;
}

/**
 * A one-member replica set under DATA_DIR, shared by every Linkfold process that uses that folder.
 * It is only ever reached through its port and password: a process id in a file may be anyone's by now.
 */
export class EmbeddedMongo {
  private readonly appName = APP_NAME_PREFIX + randomUUID();
  private readonly files: MongodFiles;
  private state: MongodState;
  private reviving?: Promise<void>;

  private constructor(private readonly options: EmbeddedOptions) {
    this.files = new MongodFiles(options.dataDir);
    this.state = this.files.readState();
  }

  /** Adopts a running mongod, such as one that outlived a killed Linkfold, or else starts one. */
  static async start(options: EmbeddedOptions): Promise<EmbeddedMongo> {
    const mongo = new EmbeddedMongo(options);
    await mongo.bringUp({ mayMove: true });
    return mongo;
  }

  get url(): string {
    return `${urlOf(this.state)}&appName=${this.appName}`;
  }

  /** Starts it again if it has died. The port has to stay, as clients are connected to it. */
  revive(): Promise<void> {
    this.reviving ??= this.bringUp({ mayMove: false }).finally(() => (this.reviving = undefined));
    return this.reviving;
  }

  async stop(): Promise<void> {
    await this.reviving?.catch(() => undefined);
    if (!(await this.isListening()) || !(await shutDownIfUnused(this.state, this.appName))) return;
    const deadline = Date.now() + STOP_WITHIN_MS;
    while (this.isLocked() && Date.now() < deadline) await setTimeout(CHECK_EVERY_MS / 4);
  }

  private async bringUp({ mayMove }: { mayMove: boolean }): Promise<void> {
    let binary: string | undefined;
    let spawned: MongodProcess | undefined;
    let formerPort: number | undefined;
    const start = Date.now();
    let deadline = start + START_WITHIN_MS;

    for (; Date.now() < deadline; await setTimeout(CHECK_EVERY_MS)) {
      if (mayMove) this.state = this.files.readState();
      if (spawned?.failure) {
        if (!spawned.failure.isLocked) throw new OperatorError(`MongoDB could not start: ${spawned.failure.reason}.`);
        // Our mongod holds the lock, so it is starting, stopping or busy.
        if (formerPort) this.moveTo(formerPort);
        spawned = formerPort = undefined;
      }

      if (await this.isListening()) {
        const found = await advanceMongod(this.state, this.files.dbPath);
        if (found === 'ready') return;
        // If our files are in use, ours may just be too busy to answer.
        const mayBeOurs = this.isLocked() && Date.now() - start < PATIENCE_MS;
        if (found === 'foreign' && mayMove && !spawned && !mayBeOurs) {
          formerPort ??= this.state.port;
          this.moveTo(randomPort());
        }
      } else if (!spawned) {
        if (!binary) {
          binary = await findMongod(this.options.mongodBinary, this.options.say);
          deadline = Date.now() + START_WITHIN_MS;
        }
        spawned = spawnMongod(binary, this.files, this.state);
      }
    }
    throw new OperatorError(`MongoDB did not become ready in time. Its log is ${this.files.logFile}.`);
  }

  /** mongod empties its lock file as the last step of a clean shutdown. */
  private isLocked(): boolean {
    return Boolean(statSync(join(this.files.dbPath, 'mongod.lock'), { throwIfNoEntry: false })?.size);
  }

  private moveTo(port: number): void {
    this.state = { ...this.state, port };
    this.files.saveState(this.state);
  }

  private isListening(): Promise<boolean> {
    return acceptsConnections(this.state.port);
  }
}
