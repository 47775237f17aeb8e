import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { built } from '../lib/built.mjs';
import { compareRates, figure, result } from './figures.mjs';
import { REFERRERS, USER_AGENTS } from './invented-data.mjs';
import { wrk } from './wrk.mjs';

/** @typedef {import('./site.mjs').Site} Site */
/** @typedef {import('./serving.mjs').Setup} Setup */

const BARE_SECONDS = 3;

/**
 * Sends views and clicks, as fast as they are taken or else at `rate`. Gives how many a second were.
 * @param {Setup} setup
 * @param {{ url?: string, seconds?: number, pages: string[], rate?: number }} load
 */
export function track({ site, file, ...setup }, { url = site.url, seconds = setup.seconds, pages, rate = 0 }) {
  const lists = [file('pages', pages), file('agents', USER_AGENTS), file('referrers', REFERRERS)];
  return wrk(url, seconds, 'tracking.lua', ...lists, randomInt(2 ** 31), rate);
}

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
 * @param {string[]} pages
 */
export async function benchTracking(setup, pages) {
  const { site, rounds, seconds, bareUrl } = setup;
  let worstLagMs = 0;
  const where = pages.length === 1 ? 'one page' : `${figure(pages.length)} pages`;
  await compareRates(`Counted tracking, ${where}, × bare`, { least: pages.length === 1 ? 0.1 : 0.2 }, rounds, {
    baseline: () => track(setup, { url: bareUrl, seconds: BARE_SECONDS, pages }),
    async load() {
      const before = await hitCount(site);
      const { rate, lagMs } = await underWatch(site, track(setup, { pages }));
      const counted = (await hitCount(site)) - before;
      if (counted < rate * seconds * 0.99) throw new Error(`Only ${counted} of ${rate * seconds} reports were counted`);
      worstLagMs = Math.max(worstLagMs, lagMs);
      return rate;
    },
  });
  result('… worst projector lag, ms', worstLagMs, { most: 2000 });
}

/**
 * @param {Setup} setup
 * @param {Site} twin
 */
export async function benchTrackingOnTwo(setup, twin) {
  const { site, rounds, pageIds: pages } = setup;
  const on = (/** @type {Site[]} */ sites) => async () => {
    const rates = await Promise.all(sites.map(({ url }) => track(setup, { url, pages, seconds: 4 })));
    await site.caughtUp();
    return rates.reduce((sum, rate) => sum + rate);
  };
  await compareRates('Tracking by two processes, × one', {}, rounds, { load: on([site, twin]), baseline: on([site]) });
}

/** @param {Site} site */
export async function hitCount({ stores: { db } }) {
  const { generation } = await built('projections/traffic/traffic-source.js').trafficSource(db);
  /** @type {{ hits: number }[]} */
  const extents = await built('projections/traffic/segments/read-segments.js').extentsIn(generation);
  return extents.reduce((sum, { hits }) => sum + hits, 0);
}
