import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { listenOnFreePort } from '../lib/free-port.mjs';
import { figure, result } from './figures.mjs';
import { capMemory } from './memory-cap.mjs';
import { Site } from './site.mjs';
import { worstImports, worstPictures } from './worst-files.mjs';

const CAP_MB = 500;
const ACCOUNTS = 8;
const CROP = '&area=10,10,80,80';

/** @typedef {{ path: string, body: Buffer | string, status: number }} Sending */

/**
 * The server's memory, and a cached page's wait, while the worst files arrive at once.
 * @param {string} databaseUrl
 * @param {(() => unknown)[]} cleanups to run in reverse, however the benchmark ends
 * @param {boolean} isCapped by a cgroup
 */
export async function benchFiles(databaseUrl, cleanups, isCapped) {
  if (process.platform !== 'linux') return console.log('The files part reads /proc, so it runs on Linux only.');
  console.error('Making the worst files…');
  const pictures = await worstPictures();
  const host = createServer((_request, response) =>
    response.setHeader('content-type', 'image/png').end(pictures.fetched),
  );
  const port = await listenOnFreePort(host);
  cleanups.push(() => host.close());

  const cap = isCapped ? capMemory(CAP_MB) : undefined;
  if (cap) cleanups.push(cap.remove);
  const settings = { LINK_LOOKUP: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1' };
  const site = await Site.start(databaseUrl, { through: cap?.through, settings });
  cleanups.push(() => site.stop());
  await measure(site, loadsOf(pictures, `http://127.0.0.1:${port}/picture.png`));
  await site.stop();
  if (cap) result(`… processes ended by a cap of ${CAP_MB} MB`, cap.kills(), { most: 0 });
}

/**
 * @param {Awaited<ReturnType<typeof worstPictures>>} pictures
 * @param {string} url of a picture to look up
 * @returns {Record<string, Sending[]>}
 */
function loadsOf(pictures, url) {
  /** @type {(count: number, sending: Sending) => Sending[]} */
  const times = (count, sending) => Array.from({ length: count }, () => sending);
  /** @type {(body: Buffer, query?: string, status?: number) => Sending} */
  const upload = (body, query = 'background', status = 201) => ({
    path: `pictures?use=${query}`,
    body,
    status,
  });
  const lookup = { path: 'links/lookup', body: JSON.stringify({ url }), status: 200 };
  const imports = Object.entries(worstImports()).map(([name, { file, status, query = '' }]) => ({
    name,
    sending: { path: `import${query}`, body: file, status },
  }));

  return {
    Nothing: [],
    '16 photos of 60 MP': times(16, upload(pictures.photo, `avatar${CROP}`)),
    '3 progressive JPEGs of 46 MP': times(3, upload(pictures.progressiveJpeg)),
    '2 interlaced 16-bit PNGs of 14 MP': times(2, upload(pictures.interlacedPng)),
    '2 AVIFs of 13 MP': times(2, upload(pictures.avif)),
    'A GIF of 40 MP in all': [upload(pictures.animation, `avatar${CROP}`)],
    '2 PNGs that are stopped': times(2, upload(pictures.tooWide, 'background', 413)),
    '10 lookups of a 5 MB picture': times(10, lookup),
    ...Object.fromEntries(imports.map(({ name, sending }) => [`2 ${name}`, times(2, sending)])),
    'All kinds together': [
      ...imports.flatMap(({ sending }) => [sending, upload(pictures.progressiveJpeg), lookup]),
      ...times(4, upload(pictures.photo, 'avatar')),
      upload(pictures.tooWide, 'background', 413),
    ],
  };
}

/**
 * @param {Site} site
 * @param {Record<string, Sending[]>} loads
 */
async function measure(site, loads) {
  await site.api('POST', 'links', { title: 'Shop', url: 'https://shop.example' });
  await site.api('PATCH', 'page', { isPublished: true });
  /** @type {string[]} */
  const tokens = [];
  for (let index = 0; index < ACCOUNTS; index++) {
    const name = `sender${index}`;
    const account = { username: name, displayName: name, email: `${name}@example.com`, password: 'benchmark' };
    tokens.push((await site.api('POST', 'auth/register', account)).accessToken);
  }

  /** @type {(sending: Sending, index: number) => Promise<number>} */
  const send = async ({ path, body, status }, index) => {
    const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
    const headers = { authorization: `Bearer ${tokens[index % ACCOUNTS]}`, 'content-type': type };
    const response = await fetch(`${site.url}/api/${path}`, {
      method: 'POST',
      headers,
      body: /** @type {BodyInit} */ (body),
    });
    const answer = await response.text();
    // A refusal costs less than the work, so it must not pass for it.
    if (
      response.status !== status ||
      (typeof body === 'string' && answer.includes('"thumbnailId":null')) ||
      answer.includes('"notice"')
    ) {
      console.log(`UNEXPECTED ANSWER to ${path}: ${answer.slice(0, 300)}`);
      process.exitCode = 1;
    }
    return response.status;
  };

  const workerData = { url: `${site.url}/u/creator`, pid: site.process.pid };
  const watcher = new Worker(new URL('watcher.mjs', import.meta.url), { workerData });
  const worstSinceLast = async () => {
    watcher.postMessage('read');
    return /** @type {[{ megabytes: number, waitMs: number, busyMs: number }]} */ (await once(watcher, 'message'))[0];
  };
  const measured = [];
  try {
    // Until the page is cached, and the code that serves it is compiled.
    await setTimeout(2000);
    for (const [name, sendings] of Object.entries(loads)) {
      await worstSinceLast();
      const start = performance.now();
      const [statuses] = await Promise.all([Promise.all(sendings.map(send)), setTimeout(2000)]);
      const { megabytes, waitMs, busyMs } = await worstSinceLast();
      const detail = `${[...new Set(statuses)].join(' and ')} in ${((performance.now() - start) / 1000).toFixed(1)} s`;
      console.error(`  ${name}: ${figure(megabytes)} MB, a wait of ${figure(waitMs)} ms, ${detail}`);
      measured.push({ name, megabytes, waitMs, busyMs });
    }
  } finally {
    await watcher.terminate();
  }
  const largest = measured.reduce((a, b) => (b.megabytes > a.megabytes ? b : a));
  const slowest = measured.reduce((a, b) => (b.waitMs > a.waitMs ? b : a));
  result('The worst uploads and imports: memory, MB', largest.megabytes, { most: CAP_MB }, largest.name);
  result(
    "… a cached page's longest wait, ms",
    slowest.waitMs,
    { most: 50 },
    `the server's thread ran for ${figure(slowest.busyMs)} ms`,
  );
}
