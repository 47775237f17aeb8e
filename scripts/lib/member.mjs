import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const START_WITHIN_MS = 120_000;

/** A server or a mongod, which is killed and started again. */
export class Member {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  child;
  failedStarts = 0;

  /** @param {{ command: string[], env: NodeJS.ProcessEnv, folder: string, log: string, isReady: () => Promise<unknown> }} how */
  constructor(how) {
    this.how = how;
    process.setMaxListeners(0).once('exit', () => this.child?.kill('SIGKILL'));
  }

  get isRunning() {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  async start() {
    const { command, env, folder, log, isReady } = this.how;
    const [program = '', ...args] = command;
    for (const end = Date.now() + START_WITHIN_MS; Date.now() < end; await setTimeout(100)) {
      if (!this.isRunning) {
        if (this.child) this.failedStarts++;
        const output = openSync(log, 'a');
        this.child = spawn(program, args, { env, cwd: folder, stdio: ['ignore', output, output] });
        closeSync(output);
      }
      if (await isReady().catch(() => false)) return;
    }
    throw new Error(`No start in time. See ${log}`);
  }

  /** @param {NodeJS.Signals} signal */
  async kill(signal = 'SIGKILL') {
    if (this.child && this.isRunning) await Promise.all([once(this.child, 'exit'), this.child.kill(signal)]);
    this.child = undefined;
  }
}
