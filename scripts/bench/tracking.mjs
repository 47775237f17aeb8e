import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { built } from '../lib/built.mjs';
import { compareRates, figure, median, result } from './figures.mjs';
import { REFERRERS, USER_AGENTS } from './invented-data.mjs';
import { cpuTimeOf } from './processes.mjs';
import { wrkWith } from './wrk.mjs';

/** @typedef {import('./site.mjs').Site} Site */
/** @typedef {import('./serving.mjs').Setup} Setup */

const BARE_SECONDS = 3;
/** So many that the processor is the limit, and not the wait for a write. */
const CONNECTIONS = 512;

/**
 * Sends views and clicks, as fast as they are taken or else at `rate`. Gives how many a second were.
 * @param {Setup} setup
 * @param {{ url?: string, seconds?: number, pages: string[], rate?: number, connections?: number }} load
 */
export function track(
  { site, file, ...setup },
  { url = site.url, seconds = setup.seconds, pages, rate = 0, connections = 64 },
) {
  const lists = [file('pages', pages), file('agents', USER_AGENTS), file('referrers', REFERRERS)];
  return wrkWith(connections, url, seconds, 'tracking.lua', ...lists, randomInt(2 ** 31), rate);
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
  await track(setup, { pages, seconds: 4 }).then(() => site.caughtUp());
  let worstLagMs = 0;
  const where = pages.length === 1 ? 'one page' : `${figure(pages.length)} pages`;
  await compareRates(`Counted tracking, ${where}, × bare`, { least: pages.length === 1 ? 0.1 : 0.22 }, rounds, {
    baseline: () => track(setup, { url: bareUrl, seconds: BARE_SECONDS, pages, connections: CONNECTIONS }),
    async load() {
      const before = await hitCount(site);
      const { rate, lagMs } = await underWatch(site, track(setup, { pages, connections: CONNECTIONS }));
      const counted = (await hitCount(site)) - before;
      if (counted < rate * seconds * 0.99) throw new Error(`Only ${counted} of ${rate * seconds} reports were counted`);
      worstLagMs = Math.max(worstLagMs, lagMs);
      return rate;
    },
  });
  result('… worst projector lag, ms', worstLagMs, { most: 2000 });
}

/**
 * The same number of connections, shared among one, two and four processes.
 * @param {Setup} setup
 * @param {Site[]} sites
 */
export async function benchTrackingOnSeveral(setup, sites) {
  const { site, rounds, seconds, pageIds: pages } = setup;
  const status = () => site.stores.db.admin().serverStatus();
  const mongod = Number((await status()).pid);

  /** @param {Site[]} loaded */
  async function measure(loaded, duration = seconds) {
    async function sample() {
      const { transactions, asserts } = await status();
      const servers = loaded.reduce((sum, { process }) => sum + cpuTimeOf(process.pid), 0);
      // A lost race for a position is a refused insert, and a conflict between projectors an aborted transaction.
      return { servers, mongod: cpuTimeOf(mongod), conflicts: Number(transactions.totalAborted) + asserts.user };
    }
    const before = await sample();
    const load = { pages, seconds: duration, connections: CONNECTIONS / loaded.length };
    const rates = await Promise.all(loaded.map(({ url }) => track(setup, { ...load, url })));
    await site.caughtUp();
    const [after, rate] = [await sample(), rates.reduce((sum, each) => sum + each)];
    const perEvent = (/** @type {'servers' | 'mongod'} */ of) => (1000 * (after[of] - before[of])) / (rate * duration);
    return {
      rate,
      servers: perEvent('servers'),
      mongod: perEvent('mongod'),
      conflicts: after.conflicts - before.conflicts,
    };
  }

  for (const each of sites) await measure([each], 6);
  /** @type {Map<number, Awaited<ReturnType<typeof measure>>[]>} */
  const runs = new Map([1, 2, 4].map((count) => [count, []]));
  for (let round = 0; round < rounds; round++)
    for (const [count, results] of runs) results.push(await measure(sites.slice(0, count)));

  for (const [count, results] of runs) {
    const [rate = 0, servers = 0, database = 0] = /** @type {const} */ (['rate', 'servers', 'mongod']).map((name) =>
      median(results.map((each) => each[name])),
    );
    const gain = median(results.map((each, round) => each.rate / (runs.get(1)?.[round]?.rate ?? NaN)));
    if (count > 1)
      result(
        `Tracking by ${count} processes, × one`,
        gain,
        { least: count === 2 ? 1 : 0.9 },
        `${figure(rate)} requests/s`,
      );
    const what = count > 1 ? '… processor time for each event, µs' : 'Processor time for each event by one process, µs';
    result(what, servers + database, {}, `${figure(servers)} in Node, ${figure(database)} in mongod`);
  }
  const conflicts = [...runs.values()].flat().reduce((sum, run) => sum + run.conflicts, 0);
  result('Write conflicts in all of those', conflicts, { most: 0 });
}

/** @param {Site} site */
export async function hitCount({ stores: { db } }) {
  const { generation } = await built('projections/traffic/traffic-source.js').trafficSource(db);
  /** @type {{ hits: number }[]} */
  const extents = await built('projections/traffic/segments/read-segments.js').extentsIn(generation);
  return extents.reduce((sum, { hits }) => sum + hits, 0);
}
