import { once } from 'node:events';
import { built } from '../lib/built.mjs';
import { figure, inTurn, median, result, timeOf } from './figures.mjs';
import { peakMemory } from './processes.mjs';

/** The most common values, which leave the most to sum. */
const FILTERS = 'country=US&referrer=Instagram&device=mobile';

/** @typedef {{ site: import('./site.mjs').Site, pageId: string, events: number }} History */

/**
 * Gives a contender for `inTurn`: the median time of some requests for a report.
 * @param {History} history
 * @param {string} query
 */
export const report =
  ({ site }, query, repeats = 11) =>
  async () => {
    const times = [];
    while (times.length < repeats) times.push(await timeOf(() => site.api('GET', `analytics${query}`)));
    return median(times);
  };

/**
 * The baseline has every advantage: one flat document for each event, and no visits, bounces or classifying.
 * @param {import('mongodb').Collection} raw
 */
async function aggregateRawEvents(raw) {
  const $match = { time: { $gte: new Date(Date.now() - 30 * 86_400_000).toISOString() } };
  const count = (/** @type {unknown} */ _id) => [{ $group: { _id, count: { $sum: 1 } } }];
  const facts = ['userAgent', 'country', 'referrerHost', 'utm'];
  await raw
    .aggregate([{ $match }, ...count({ day: { $substrBytes: ['$time', 0, 10] }, type: '$type', link: '$data.linkId' })])
    .toArray();
  await raw
    .aggregate([
      { $match },
      {
        $group: {
          _id: '$data.visitor',
          ...Object.fromEntries(facts.map((fact) => [fact, { $first: `$data.${fact}` }])),
        },
      },
      { $facet: Object.fromEntries(facts.map((fact) => [fact, count(`$${fact}`)])) },
    ])
    .toArray();
}

/**
 * @param {History} small
 * @param {History} large
 * @param {number} rounds
 */
export async function benchReport(small, large, rounds) {
  const { db } = large.site.stores;
  const { inBatches } = built('projections/support/batches.js');
  const lane = await large.site.stores.log.openLane(1);
  for await (const events of inBatches(lane.read(`traffic-${large.pageId}`), 10_000)) {
    const flat = events.map((/** @type {import('mongodb').Document} */ { type, time, data }) => ({ type, time, data }));
    await db.collection('raw').insertMany(flat);
  }

  async function firstLoad() {
    await large.site.restart();
    return timeOf(() => large.site.api('GET', `analytics?${FILTERS}`));
  }
  const { uniqueVisitors } = await large.site.api('GET', 'analytics');
  if (uniqueVisitors !== large.events * 0.3) throw new Error(`The report has ${uniqueVisitors} visitors`);
  const times = await inTurn(rounds, {
    raw: () => timeOf(() => aggregateRawEvents(db.collection('raw'))),
    firstLoad,
    large: report(large, ''),
    filtered: report(large, `?${FILTERS}`),
    explained: report(large, '/explain'),
    small: report(small, ''),
  });
  await db.dropCollection('raw');
  result(
    '30-day report, × faster than raw aggregation',
    times.raw / times.large,
    { least: 30 },
    `${figure(times.large)} and ${figure(times.raw)} ms`,
  );
  result('… with three filters, ms', times.filtered, { most: 134 });
  result(
    '… its explanation, × the report',
    times.explained / times.large,
    { most: 3 },
    `${figure(times.explained)} ms`,
  );
  result('… the first after a restart, ms', times.firstLoad, { most: 1340 });
  result('… at a tenth of the events, ms', times.small, {});
}

/**
 * @param {History} small
 * @param {History} large
 * @param {number} rounds
 */
export async function benchReplay(small, large, rounds) {
  let memory = 0;
  /** @type {(history: History, projection: string) => () => Promise<number>} */
  const replay =
    ({ site }, projection) =>
    () =>
      timeOf(async () => {
        const command = site.launch('replay', projection);
        const watch = setInterval(() => (memory = Math.max(memory, peakMemory(command.pid))), 500);
        const [code] = await once(command, 'exit').finally(() => clearInterval(watch));
        if (code !== 0) throw new Error('The replay failed');
      });

  async function read() {
    const lane = await large.site.stores.log.openLane(1);
    let count = 0;
    for await (const events of lane.follow('traffic', { after: null, until: await lane.head(), batchSize: 5000 }))
      count += events.length;
    if (count !== large.events) throw new Error(`The log has ${count} events`);
  }

  // Replaying the one page's few edits shows what the command costs whatever it replays.
  const times = await inTurn(rounds, {
    read: () => timeOf(read),
    large: replay(large, 'traffic'),
    small: replay(small, 'traffic'),
    fixed: replay(small, 'pages'),
  });
  const rate = (/** @type {number} */ ms) => figure((1000 * large.events) / ms);
  result(
    'Replay, × the rate of only reading',
    times.read / times.large,
    { least: 0.5 },
    `${rate(times.large)} and ${rate(times.read)} events/s`,
  );
  result('… time for each event, × that at a tenth', (times.large - times.fixed) / 10 / (times.small - times.fixed), {
    most: 1.5,
  });
  result('… peak memory of the command, MB', memory, { most: 400 });
}

/** @param {History} history */
export async function measureDisk({ site, events }) {
  const { db } = site.stores;
  await db.admin().command({ fsync: 1 });
  const sizes = { log: 0, read: 0 };
  for (const collection of await db.collections()) {
    const kind = /** @type {'log' | 'read'} */ (collection.collectionName.split('.')[0]);
    if (kind in sizes)
      sizes[kind] +=
        (await collection.aggregate([{ $collStats: { storageStats: {} } }]).next())?.storageStats.totalSize / events;
  }
  result('Read models on disk, bytes for each event', sizes.read, { most: 60 }, `and ${figure(sizes.log)} of log`);
}
