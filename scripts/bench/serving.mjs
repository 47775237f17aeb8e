import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { freePort } from '../lib/free-port.mjs';
import { fromRoot } from '../lib/run.mjs';
import { built } from './built.mjs';
import { figure, inTurn, percentile, result } from './figures.mjs';
import { addPages, REFERRERS, USER_AGENTS } from './invented-data.mjs';
import { wrk } from './wrk.mjs';

/** @typedef {import('./site.mjs').Site} Site */
/** @typedef {{ site: Site, pageId: string, folder: string, rounds: number, seconds: number }} Setup */

const PAGES = 1000;
const SOCKETS = 5000;
const EDIT_SECONDS = 12;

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
    if (wants('domains')) await benchDomains(setup, pageIds);
    if (wants('tracking')) {
      const peak = await benchTracking(setup, track, bareUrl, [pageId]);
      await benchEdits(setup, 'at half load', 3, () => track(site.url, EDIT_SECONDS + 2, [pageId], peak / 2));
    }
    if (wants('spread')) {
      for (const count of [100, PAGES]) await benchTracking(setup, track, bareUrl, pageIds.slice(0, count));
    }
    if (wants('edits')) {
      await benchEdits(setup, 'during reports', 2, () => repeatDuringEdits(() => site.api('GET', 'analytics')));
      await benchEdits(setup, 'during a replay', 2, () =>
        repeatDuringEdits(() => once(site.launch('replay', 'traffic'), 'exit')),
      );
    }
    if (wants('sockets')) await benchSockets(site, pageIds);
  } finally {
    bare.kill();
  }
}

/**
 * The same pages without domains, and then each at its own.
 * @param {Setup} setup
 * @param {string[]} pageIds
 */
async function benchDomains({ site, rounds }, pageIds) {
  const { announceDomains, domainsIn } = built('backend/src/pages/domain-book.js');
  const { db } = site.stores;
  const hosts = pageIds.map((_id, n) => ({
    _id,
    host: `page${n}.example`,
    verifiedKey: `page${n}.example`,
    problems: [],
  }));
  /** @param {'path' | 'host'} by */
  async function load(by) {
    await (by === 'host' ? domainsIn(db).insertMany(hosts) : domainsIn(db).deleteMany({}));
    await announceDomains(db);
    // Long enough for every page to be rendered again.
    await setTimeout(500).then(() => wrk(site.url, 6, 'pages.lua', PAGES, by));
    return wrk(site.url, 8, 'pages.lua', PAGES, by);
  }
  const rates = await inTurn(rounds, { atDomains: () => load('host'), without: () => load('path') });
  result(
    'Pages at 1,000 own domains, × without',
    rates.atDomains / rates.without,
    { least: 0.95 },
    `${figure(rates.atDomains)} and ${figure(rates.without)} requests/s`,
  );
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
      const before = await hitCount(site);
      const { rate, lagMs } = await underWatch(site, track(site.url, seconds, pages));

      const counted = (await hitCount(site)) - before;
      if (counted < rate * seconds * 0.99) throw new Error(`Only ${counted} of ${rate * seconds} reports were counted`);
      worstLagMs = Math.max(worstLagMs, lagMs);
      return rate;
    },
  });
  result(
    `Counted tracking, ${pages.length === 1 ? 'one page' : `${figure(pages.length)} pages`}, × bare`,
    rates.linkfold / rates.bare,
    { least: pages.length === 1 ? 0.1 : 0.2 },
    `${figure(rates.linkfold)} and ${figure(rates.bare)} requests/s`,
  );
  result('  worst projector lag, ms', worstLagMs, { most: 2000 });
  return rates.linkfold;
}

/** @param {Site} site */
async function hitCount({ stores: { db } }) {
  const { generation } = await built('projections/traffic/traffic-source.js').trafficSource(db);
  /** @type {{ hits: number }[]} */
  const extents = await built('projections/traffic/segments/read-segments.js').extentsIn(generation);
  return extents.reduce((sum, { hits }) => sum + hits, 0);
}

/** @param {() => Promise<unknown>} work */
async function repeatDuringEdits(work) {
  for (const end = Date.now() + 1000 * (EDIT_SECONDS + 2); Date.now() < end;) await work();
}

/**
 * From sending an edit until a visitor's socket has heard of it and fetched the new page.
 * @param {Setup} setup
 * @param {string} when
 * @param {number} most
 * @param {() => Promise<unknown>} load
 */
async function benchEdits({ site, pageId, rounds }, when, most, load) {
  const socket = io(site.url, { auth: { pageId }, transports: ['websocket'] });
  await new Promise((resolve) => socket.once('connect', () => resolve(undefined)));
  let edits = 0;

  async function p95() {
    const times = [];
    for (const end = Date.now() + 1000 * EDIT_SECONDS; Date.now() < end; await setTimeout(randomInt(30, 70))) {
      const bio = `Edit ${++edits} ${when}.`;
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
      const [, time] = await Promise.all([load(), setTimeout(1000).then(p95)]);

      await site.caughtUp();
      return time;
    },
  });
  socket.close();
  result(
    `Edit to open page ${when}, p95 × idle`,
    times.loaded / times.idle,
    { most },
    `${figure(times.loaded)} and ${figure(times.idle)} ms`,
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
