import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../lib/free-port.mjs';
import { fromRoot } from '../lib/run.mjs';
import { addEveryKind, addPages } from './invented-data.mjs';

/** @typedef {import('./site.mjs').Site} Site */
/** @typedef {Awaited<ReturnType<typeof prepareServing>>} Setup */

export const PAGES = 1000;

/**
 * Adds a thousand pages to a site, and starts two bare servers with copies of them.
 * @param {{ site: Site, pageId: string, folder: string, rounds: number, seconds: number }} run
 * @param {(() => unknown)[]} cleanups
 */
export async function prepareServing(run, cleanups) {
  const { site, pageId, folder } = run;
  const pageIds = await addPages(site, PAGES);
  await addEveryKind(site);
  await site.caughtUp();
  const paths = pageIds.map((_, n) => `/u/page${n}`);

  async function startBare() {
    const port = String(await freePort());
    const bare = fork(fromRoot('scripts/bench/bare.mjs'), [site.url, port, pageId, '/u/creator', ...paths]);
    cleanups.push(() => bare.kill());
    await once(bare, 'message');
    return `http://127.0.0.1:${port}`;
  }

  let fileCount = 0;
  /** @type {(name: string, lines: unknown[]) => string} A new one each time, as another wrk may be reading the last. */
  const file = (name, lines) => {
    const path = join(folder, `${name}.${fileCount++}`);
    writeFileSync(path, lines.join('\n'));
    return path;
  };
  const allPages = file(
    'all-pages',
    paths.map((path) => `localhost${path}`),
  );
  return { ...run, pageIds, file, allPages, bareUrl: await startBare(), secondBareUrl: await startBare() };
}
