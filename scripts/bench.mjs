// npm run bench                      everything but the mailing, in about half an hour
// npm run bench -- pages report      only those parts
// npm run bench -- files --cap      under a cgroup that caps the server's memory
// --rounds, --seconds and --events shorten a run for profiling.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { figure, printTable, result } from './bench/figures.mjs';
import { peakMemory } from './bench/processes.mjs';
import { Site } from './bench/site.mjs';
import { built } from './lib/built.mjs';
import { installAndBuild } from './lib/prepare.mjs';

const SERVING = ['pages', 'domains', 'processes', 'tracking', 'spread', 'redirects', 'edits', 'sockets'];
const PARTS = ['report', 'replay', ...SERVING, 'stalls', 'queue', 'agency', 'mailing', 'huge', 'files'];

const number = (/** @type {number} */ value) => /** @type {const} */ ({ type: 'string', default: String(value) });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: number(3),
    seconds: number(10),
    events: number(1_000_000),
    cap: { type: 'boolean', default: false },
  },
});
const [rounds, seconds, events] = [Number(values.rounds), Number(values.seconds), Number(values.events)];
const wants = (/** @type {string} */ part) => positionals.length === 0 || positionals.includes(part);

if (positionals.some((part) => !PARTS.includes(part)) || !(rounds >= 1 && seconds >= 1 && events % 100 === 0)) {
  console.error(
    `The parts are ${PARTS.join(', ')}. --rounds and --seconds take a number, and --events a multiple of 100.`,
  );
  process.exit(2);
}
if (SERVING.some(wants) && spawnSync('wrk', ['--version']).error) {
  console.error('The benchmark needs wrk on your PATH. On Debian or Ubuntu: apt-get install wrk');
  process.exit(2);
}
installAndBuild({ withDevTools: true });
const { benchEdits } = await import('./bench/edits.mjs');
const { benchReplay, benchReport, measureDisk } = await import('./bench/history.mjs');
const { benchLargePage } = await import('./bench/large-page.mjs');
const { addHistory, LINKS } = await import('./bench/invented-data.mjs');
const { benchDomains, benchPages, benchPagesOnTwo, benchSockets } = await import('./bench/pages.mjs');
const { prepareServing } = await import('./bench/serving.mjs');
const { benchTracking, benchTrackingOnSeveral } = await import('./bench/tracking.mjs');
const { benchStalls } = await import('./bench/stalls.mjs');
const { benchMailing } = await import('./bench/mailing.mjs');
const { benchRedirects } = await import('./bench/redirects.mjs');
const { benchQueue } = await import('./bench/queue.mjs');
const { benchAgency } = await import('./bench/agency.mjs');
const { benchFiles } = await import('./bench/files.mjs');
const { MongoClient } = await import('mongodb');

const folder = mkdtempSync(join(tmpdir(), 'linkfold-bench-'));
const { EmbeddedMongo } = built('backend/src/platform/embedded-mongo/embedded-mongo.js');
const mongo = await EmbeddedMongo.start({
  dataDir: folder,
  mongodBinary: process.env.MONGOD_BINARY,
  say: console.error,
});
/** @type {(() => unknown)[]} */
const cleanups = [];
/** @type {Site[]} */
const sites = [];
/** @type {Promise<void> | undefined} */
let clearing;
const clear = () =>
  (clearing ??= (async () => {
    for (const site of sites) await site.stop();
    for (const cleanup of cleanups.toReversed()) await cleanup();
    await mongo.stop();
    rmSync(folder, { recursive: true, force: true });
  })());
process.once('SIGINT', () => void clear().then(() => process.exit(130)));

/** @param {number} count */
async function siteWithHistory(count) {
  console.error(`Starting a site with ${figure(count)} events…`);
  const site = await Site.start(mongo.url.replace('/linkfold?', `/bench${sites.length}?`));
  sites.push(site);
  for (const link of LINKS) await site.api('POST', 'links', link);
  const { id: pageId } = await site.api('PATCH', 'page', { isPublished: true });
  if (count > 0) await site.rebuildAfter(() => addHistory(site, pageId, count));
  return { site, pageId, events: count };
}

/** @param {import('./bench/serving.mjs').Setup} setup */
async function benchServing(setup) {
  if (wants('pages')) await benchPages(setup);
  if (wants('domains')) {
    const { site } = await siteWithHistory(0);
    await benchDomains(setup, site).finally(() => site.stop());
  }
  if (wants('spread')) for (const count of [1000, 100]) await benchTracking(setup, setup.pageIds.slice(0, count));
  if (wants('tracking')) await benchTracking(setup, [setup.pageId]);
  if (wants('processes')) {
    const twins = await Promise.all([setup.site.twin(), setup.site.twin(), setup.site.twin()]);
    sites.push(...twins);
    await benchPagesOnTwo(setup, twins[0]);
    await benchTrackingOnSeveral(setup, [setup.site, ...twins]);
    for (const twin of twins) await twin.stop();
  }
  if (wants('redirects')) await benchRedirects(setup);
  if (wants('edits')) await benchEdits(setup);
  if (wants('sockets')) await benchSockets(setup);
}

async function benchEvents() {
  const needsHistory = ['report', 'replay', 'edits'].some(wants);
  const large = await siteWithHistory(needsHistory ? events : 0);
  if (wants('report') || wants('replay')) {
    const small = await siteWithHistory(events / 10);
    await measureDisk(large);
    if (wants('report')) await benchReport(small, large, rounds);
    if (wants('replay')) await benchReplay(small, large, rounds);
    await small.site.stop();
  }
  if (SERVING.some(wants)) await benchServing(await prepareServing({ ...large, folder, rounds, seconds }, cleanups));
  result('Peak memory of the server, over all of the above, MB', peakMemory(large.site.process.pid), { most: 500 });
  result('Peak memory of mongod, MB', peakMemory(Number((await large.site.stores.db.admin().serverStatus()).pid)), {});
  await large.site.stop();
}

try {
  const client = new MongoClient(mongo.url);
  const { version, debug } = await client
    .db()
    .admin()
    .buildInfo()
    .finally(() => client.close());
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${figure(totalmem() / 1e9)} GB, Node ${process.version}, mongod ${version}${debug ? ' (debug build)' : ''}`,
  );
  if (['report', 'replay', ...SERVING].some(wants)) await benchEvents();
  if (wants('stalls')) await benchStalls((await siteWithHistory(0)).site);
  if (wants('queue')) await benchQueue(mongo.url.replace('/linkfold?', '/queue?'));
  if (wants('agency')) await benchAgency((await siteWithHistory(0)).site);
  if (positionals.includes('mailing')) await benchMailing(mongo.url.replace('/linkfold?', '/mailing?'));
  if (wants('files')) await benchFiles(mongo.url.replace('/linkfold?', '/files?'), cleanups, values.cap);
  if (wants('huge'))
    await benchLargePage({ ...(await siteWithHistory(0)), events }, { ...(await siteWithHistory(0)), events }, rounds);
  result('The whole run, minutes', process.uptime() / 60, { most: 20 });
} finally {
  printTable();
  await clear();
}
