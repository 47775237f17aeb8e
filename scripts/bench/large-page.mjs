import { built } from '../lib/built.mjs';
import { compareTimes, figure, inTurn, result, timeOf } from './figures.mjs';
import { report } from './history.mjs';
import { projectHistory } from './invented-data.mjs';
import { memoryOf, peakMemory } from './processes.mjs';

/** @typedef {import('./history.mjs').History} History */

const MONTHS = 10;

/**
 * Gives how long the server took to settle it, in ms.
 * @param {History} history
 * @param {number} months
 */
async function fill({ site, pageId, events }, months) {
  await site.halt();
  await projectHistory(site, pageId, events, months);
  await site.restart();
  return timeOf(async () => {
    const { uniqueVisitors } = await site.api('GET', 'analytics?range=all');
    if (uniqueVisitors !== months * events * 0.3) throw new Error(`The report has ${uniqueVisitors} visitors`);
  });
}

/** @param {History} history */
async function readSegments({ site, pageId }) {
  const { generation } = await built('projections/traffic/traffic-source.js').trafficSource(site.stores.db);
  const listing = await site.stores.db.client.withSession({ snapshot: true }, (session) =>
    built('projections/traffic/segments/read-segments.js').listSegments(generation, pageId, session),
  );
  let hits = 0;
  for await (const { length } of listing.read()) hits += length;
  if (hits !== listing.hits) throw new Error(`Only ${hits} hits were read`);
}

/**
 * Compares a page with 30 days of traffic with one that had as much in each of the nine months before.
 * @param {History} alone
 * @param {History} long
 * @param {number} rounds
 */
export async function benchLargePage(alone, long, rounds) {
  const [few, many] = [figure(alone.events), figure(MONTHS * long.events)];
  await fill(alone, 1);
  const settlingMs = await fill(long, MONTHS);
  result(`Settling ${many} events at once, as after an import, s`, settlingMs / 1000, {});
  result('… peak memory of the server, MB', peakMemory(long.site.process.pid), { most: 500 });

  await alone.site.restart();
  await report(alone, '?range=today&asOf=2020-01-01', 1)();
  const idle = memoryOf(alone.site.process.pid);
  await report(alone, '', 5)();
  result(`Memory for a kept history of ${few} events, MB`, memoryOf(alone.site.process.pid) - idle, { most: 80 });

  /** @type {(history: History) => () => Promise<number>} */
  const firstToday = (history) => () => history.site.restart().then(report(history, '?range=today', 1));
  const cold = await inTurn(rounds, { alone: firstToday(alone), long: firstToday(long) });
  const times = await inTurn(rounds, {
    alone: report(alone, '', 21),
    long: report(long, '', 21),
    allTime: report(long, '?range=all', 1),
    reading: () => timeOf(() => readSegments(long)),
  });
  compareTimes(`A 30-day report of ${few} events in ${many}, × the same alone`, times.long, times.alone, 1.5);
  compareTimes('… Today, the first after a restart', cold.long, cold.alone);
  compareTimes(`All time over ${many}, × only reading its segments`, times.allTime, times.reading, 3);
}
