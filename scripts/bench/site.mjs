import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { built } from '../lib/built.mjs';
import { freePort } from '../lib/free-port.mjs';
import { fromRoot } from '../lib/run.mjs';

export const OWNER = { email: 'creator@example.com', password: 'benchmark' };

/** The production server on a database of its own, with one account, and a direct line to its stores. */
export class Site {
  token = '';

  /**
   * @param {Record<string, string>} settings
   * @param {{ db: import('mongodb').Db, log: any, close: () => Promise<void> }} stores
   * @param {string[]} through a command that runs the server's command
   */
  constructor(settings, stores, through) {
    this.through = through;
    this.settings = settings;
    this.stores = stores;
    this.url = `http://127.0.0.1:${settings.PORT}`;
    this.process = this.launch('start');
  }

  /**
   * @param {string} MONGODB_URL
   * @param {{ through?: string[], settings?: Record<string, string> }} options
   */
  static async start(MONGODB_URL, { through = [], settings: extra } = {}) {
    const settings = {
      MONGODB_URL,
      PORT: String(await freePort()),
      NODE_ENV: 'production',
      RATE_LIMITS: 'off',
      LINK_LOOKUP: 'off',
      ...extra,
    };
    const { Settings } = built('backend/src/platform/settings.js');
    const { Logger } = built('backend/src/platform/logger.js');
    const { openInstallation } = built('backend/src/platform/installation.js');
    const stores = await openInstallation(new Settings(settings), new Logger('text'), { mayCreate: true });
    const site = new Site(settings, stores, through);
    await site.caughtUp();
    await site.api('POST', 'auth/register', { ...OWNER, username: 'creator', displayName: 'Creator' });
    return site;
  }

  /** @param {string[]} args */
  launch(...args) {
    const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
    // Away from the project's folder, so that no .env applies.
    const options = { env: this.settings, cwd: tmpdir() };
    const main = fromRoot('dist/server/backend/src/main.js');
    const [command = '', ...rest] = [...this.through, process.execPath, ...flags, main];
    return spawn(command, [...rest, ...args], { ...options, stdio: 'ignore' });
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {Record<string, string>} [moreHeaders]
   * @returns {Promise<any>}
   */
  async api(method, path, body, moreHeaders) {
    const isFile = Buffer.isBuffer(body);
    const headers = {
      'content-type': isFile ? 'application/octet-stream' : 'application/json',
      authorization: `Bearer ${this.token}`,
      ...moreHeaders,
    };
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      headers,
      body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    });
    if (response.status === 401 && !path.startsWith('auth/')) {
      this.token = (await this.api('POST', 'auth/login', OWNER)).accessToken;
      return this.api(method, path, body, moreHeaders);
    }
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    const text = await response.text();
    return text && JSON.parse(text);
  }

  async lagMs() {
    const response = await fetch(`${this.url}/health`);
    const { projections } = /** @type {{ projections: { lagMs: number }[] }} */ (await response.json());
    return response.ok ? Math.max(...projections.map(({ lagMs }) => lagMs)) : Infinity;
  }

  caughtUp() {
    return this.until(async () => (await this.lagMs()) === 0);
  }

  /** @param {() => Promise<boolean>} isReady */
  async until(isReady) {
    while (!(await isReady().catch(() => false))) {
      if (this.process.exitCode !== null) throw new Error('The server ended');
      await setTimeout(200);
    }
  }

  /**
   * Stops the server for `work`, and starts it without read models, so that it has to rebuild them itself.
   * @param {() => Promise<void>} work
   */
  rebuildAfter(work) {
    return this.restart(async () => {
      await work();
      for (const collection of await this.stores.db.collections())
        if (collection.collectionName.startsWith('read.')) await collection.drop();
    });
  }

  /** Another process on the same installation. */
  async twin() {
    const twin = new Site(
      { ...this.settings, PUBLIC_URL: this.url, PORT: String(await freePort()) },
      { ...this.stores, close: async () => undefined },
      this.through,
    );
    await twin.caughtUp();
    return twin;
  }

  /**
   * @param {() => Promise<unknown>} [whileStopped]
   * @param {{ waitsFor?: 'port' | 'projectors' }} options
   */
  async restart(whileStopped, { waitsFor = 'projectors' } = {}) {
    await this.halt();
    await whileStopped?.();
    this.process = this.launch('start');
    await (waitsFor === 'port' ? this.until(() => this.lagMs().then(() => true)) : this.caughtUp());
  }

  async halt() {
    if (this.process.exitCode === null && this.process.kill()) await once(this.process, 'exit');
  }

  async stop() {
    await this.halt();
    await this.stores.close();
  }
}
