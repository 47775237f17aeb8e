import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { freePort } from '../lib/free-port.mjs';
import { fromRoot } from '../lib/run.mjs';
import { figure, inTurn, percentile, result, timeOf } from './figures.mjs';
import { addPages, REFERRERS, USER_AGENTS } from './invented-data.mjs';
import { wrk } from './wrk.mjs';

/** @typedef {import('./site.mjs').Site} Site */
/** @typedef {{ site: Site, pageId: string, folder: string, rounds: number, seconds: number }} Setup */

const PAGES = 1000;
const SOCKETS = 5000;

/**
 * @param {Setup} setup
 * @param {(name: string) => boolean} wants
 */
export async function benchServing(setup, wants) {
  const { site, pageId, folder, rounds } = setup;
  const pageIds = await addPages(site, PAGES);
  await site.caughtUp();
  const port = await freePort();
  const bare = fork(fromRoot('scripts/bench/bare.mjs'), [site.url, String(port), String(PAGES), pageId]);
  const bareUrl = `http://127.0.0.1:${port}`;

  /** @type {(name: string, lines: unknown[]) => string} */
  const file = (name, lines) => (writeFileSync(join(folder, name), lines.join('\n')), join(folder, name));
  const pools = [file('agents', USER_AGENTS), file('referrers', REFERRERS)];
  /** @type {Track} */
  const track = (url, seconds, pages, rate = 0) =>
    wrk(url, seconds, 'tracking.lua', file('pages', pages), ...pools, randomInt(2 ** 31), rate);

  try {
    await once(bare, 'message');
    if (wants('pages')) {
      const load = (/** @type {string} */ url) => () => wrk(url, 10, 'pages.lua', PAGES);
      const rates = await inTurn(rounds, { bare: load(bareUrl), linkfold: load(site.url) });
      result(
        'Public page, × bare',
        rates.linkfold / rates.bare,
        { least: 0.6 },
        `${figure(rates.linkfold)} and ${figure(rates.bare)} requests/s`,
      );
    }
    if (wants('tracking')) {
      const peak = await benchTracking(setup, track, bareUrl, [pageId]);
      await benchEdits(setup, (seconds) => track(site.url, seconds, [pageId], peak / 2));
    }
    if (wants('spread')) await benchSpread(setup, track, pageIds.slice(0, 100));
    if (wants('sockets')) await benchSockets(site, pageIds);
  } finally {
    bare.kill();
  }
}

/** @typedef {(url: string, seconds: number, pages: string[], rate?: number) => Promise<number>} Track */

/**
 * Gives the load's rate, and the furthest that the projector fell behind.
 * @param {Site} site
 * @param {Promise<number>} load
 */
async function underWatch(site, load) {
  let [rate, lagMs] = [NaN, 0];
  const finished = load.then((value) => (rate = value));
  while (Number.isNaN(rate)) {
    lagMs = Math.max(lagMs, await site.lagMs());
    await Promise.race([finished, setTimeout(250)]);
  }
  await site.caughtUp();
  return { rate, lagMs };
}

/**
 * @param {Setup} setup
 * @param {Track} track
 * @param {string} bareUrl
 * @param {string[]} pages
 */
async function benchTracking({ site, rounds, seconds }, track, bareUrl, pages) {
  let worstLagMs = 0;
  const rates = await inTurn(rounds, {
    bare: () => track(bareUrl, 10, pages),
    async linkfold() {
      const before = await site.api('GET', 'analytics/summary');
      const { rate, lagMs } = await underWatch(site, track(site.url, seconds, pages));
      const after = await site.api('GET', 'analytics/summary');
      const counted = after.totalViews + after.totalClicks - before.totalViews - before.totalClicks;
      if (counted < rate * seconds * 0.99) throw new Error(`Only ${counted} of ${rate * seconds} reports were counted`);
      worstLagMs = Math.max(worstLagMs, lagMs);
      return rate;
    },
  });
  result(
    `Durable tracking for ${seconds} s, × bare`,
    rates.linkfold / rates.bare,
    { least: 0.1 },
    `${figure(rates.linkfold)} and ${figure(rates.bare)} requests/s`,
  );
  result('  worst projector lag, ms', worstLagMs, { most: 2000 });
  return rates.linkfold;
}

/**
 * Reports to many pages at once share few rollups, so the projector sets the limit.
 * @param {Setup} setup
 * @param {Track} track
 * @param {string[]} pages
 */
async function benchSpread({ site, rounds }, track, pages) {
  const { counted } = await inTurn(rounds, {
    async counted() {
      let sent = 0;
      const tookMs = await timeOf(async () => (sent = 5 * (await underWatch(site, track(site.url, 5, pages))).rate));
      return (1000 * sent) / tookMs;
    },
  });
  result(`Tracking over ${pages.length} pages, counted a second`, counted, {});
}

/**
 * From sending an edit until a visitor's socket has heard of it and fetched the new page.
 * @param {Setup} setup
 * @param {(seconds: number) => Promise<number>} halfLoad
 */
async function benchEdits({ site, pageId, rounds }, halfLoad) {
  const socket = io(site.url, { auth: { pageId }, transports: ['websocket'] });
  await new Promise((resolve) => socket.once('connect', () => resolve(undefined)));
  let edits = 0;
  let loadRate = 0;

  async function p95() {
    const times = [];
    for (const end = Date.now() + 12_000; Date.now() < end; await setTimeout(randomInt(30, 70))) {
      const bio = `Edit ${++edits}.`;
      const shown = new Promise((resolve) => {
        socket.off('page:changed').on('page:changed', async () => {
          if ((await (await fetch(`${site.url}/live/${pageId}`)).text()).includes(bio)) resolve(performance.now());
        });
      });
      const start = performance.now();
      await site.api('PATCH', 'page', { bio });
      times.push((await shown) - start);
    }
    return percentile(times, 0.95);
  }

  const times = await inTurn(rounds, {
    idle: p95,
    async loaded() {
      const [rate, time] = await Promise.all([halfLoad(14), setTimeout(1000).then(p95)]);
      loadRate = rate;
      await site.caughtUp();
      return time;
    },
  });
  socket.close();
  result(
    'Edit to open page at half load, p95 × idle',
    times.loaded / times.idle,
    { most: 3 },
    `${figure(times.loaded)} and ${figure(times.idle)} ms, at ${figure(loadRate)} reports/s`,
  );
}

/**
 * @param {Site} site
 * @param {string[]} pageIds
 */
async function benchSockets(site, pageIds) {
  const sockets = [];
  while (sockets.length < SOCKETS) {
    /** @type {import('socket.io-client').Socket[]} */
    const wave = pageIds
      .slice(sockets.length % PAGES)
      .slice(0, 100)
      .map((pageId) => io(site.url, { auth: { pageId, version: 4 }, transports: ['websocket'], forceNew: true }));
    sockets.push(...wave);
    await Promise.all(
      wave.map(
        (socket) =>
          new Promise((resolve, reject) => socket.on('connect', () => resolve(undefined)).on('connect_error', reject)),
      ),
    );
  }
  await wrk(site.url, 5, 'pages.lua', PAGES);
  result('Visitor sockets open at once', sockets.filter(({ connected }) => connected).length, { least: SOCKETS });
  for (const socket of sockets) socket.close();
}
