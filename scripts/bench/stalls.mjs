// Whether one page can hold up the others: by the length of its history, or by its text.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { figure, median, percentile, result, timeOf } from './figures.mjs';
import { addLongHistory } from './long-history.mjs';
import { agent, fetchPage } from './visitor.mjs';

/** @typedef {import('./site.mjs').Site} Site */
/** @typedef {Awaited<ReturnType<typeof waitsDuring>>} Waits */

const VERSIONS = 20_000;
const TEXT_SECONDS = 3;
/** Each is repeated to the length of a text block, in as many blocks as a page takes. */
const WORST_TEXTS = ['_*', '[', '- a\n', 'س\na\n', 'a@b.co ', '[a](b)'];

/**
 * How long another page's visitors wait during `work`. One sets out every 5 ms, whether or not the last is back.
 * @param {Site} site
 * @param {() => Promise<unknown>} work
 */
async function waitsDuring(site, work) {
  /** @type {Promise<number>[]} */
  const visits = [];
  const visiting = setInterval(() => visits.push(timeOf(() => fetchPage(`${site.url}/u/creator`))), 5);
  const ms = await timeOf(work).finally(() => clearInterval(visiting));
  const waits = await Promise.all(visits);
  return { ms, median: median(waits), p99: percentile(waits, 0.99), longest: percentile(waits, 1) };
}

/**
 * @param {string} what
 * @param {Waits} busy
 * @param {Waits} idle
 */
function compareWaits(what, busy, idle) {
  const detail = `${figure(busy.median)} and ${figure(idle.median)} ms; p99 ${figure(busy.p99)} and ${figure(idle.p99)}; longest ${figure(busy.longest)}`;
  result(what, busy.median / idle.median, { most: 2 }, detail);
}

/** @param {Site} site */
const checkpointOf = ({ stores }) =>
  stores.db.collection('read.checkpoints').findOne({ _id: /** @type {any} */ ('pages') });

/** @param {Site} site whose own page is published */
export async function benchStalls(site) {
  await waitsDuring(site, () => setTimeout(2000));
  const idle = await waitsDuring(site, () => setTimeout(3000));
  await benchLongHistory(site, idle);
  await benchWorstTexts(site, idle);
  await benchUpgrade(site);
  agent.destroy();
}

/**
 * @param {Site} site
 * @param {Waits} idle
 */
async function benchLongHistory(site, idle) {
  const { id } = await site.api('POST', 'pages', { username: 'large', displayName: 'Large' });
  // As after a restore, the projector meets the whole history at once.
  await site.restart(() => addLongHistory(site, id, VERSIONS), { waitsFor: 'port' });
  const holderId = (await checkpointOf(site))?.holder.id;
  await site.caughtUp();
  const leasesLost = Number((await checkpointOf(site))?.holder?.id !== holderId);
  result(`Catching up with ${figure(VERSIONS)} versions of 500 blocks: leases lost`, leasesLost, { most: 0 });

  await once(site.launch('user', 'operator', 'creator@example.com'), 'exit');
  const busy = await waitsDuring(site, async () => {
    await site.api('POST', 'admin/replay', {});
    for (let state = 'running'; state !== 'done'; await setTimeout(250)) {
      ({ state } = (await site.stores.db.collection('replays').findOne()) ?? { state });
      if (state === 'failed') throw new Error('The replay failed');
    }
  });
  result('… replaying them in the server, s', busy.ms / 1000, { most: 20 });
  compareWaits("… another page's median wait, × idle", busy, idle);
}

/**
 * @param {Site} site
 * @param {Waits} idle
 */
async function benchWorstTexts(site, idle) {
  const { id: pageId } = await site.api('POST', 'pages', { username: 'wordy', displayName: 'Wordy' });
  /** @type {(method: string, path: string, body: object) => Promise<any>} */
  const edit = (method, path, body) => site.api(method, path, body, { 'linkfold-page': pageId });
  await edit('POST', 'links', { title: 'Home', url: 'https://wordy.example' });
  await edit('PATCH', 'page', { isPublished: true });

  let edits = 0;
  const runs = [];
  for (const unit of WORST_TEXTS) {
    // Each differs from the last, and is no larger.
    const text = () => `${1e6 + ++edits} ${unit.repeat(5000)}`.slice(0, 5000);
    /** @type {string[]} */
    const ids = [];
    try {
      for (;;) ids.push((await edit('POST', 'blocks', { kind: 'text', text: text() })).id);
    } catch (error) {
      if (!String(error).includes('page_too_large')) throw error;
    }
    const rewrite = () => edit('PATCH', `blocks/${ids[edits % ids.length]}`, { text: text() });
    const busy = await waitsDuring(site, async () => {
      // At the most that the limit on edits allows.
      for (const end = Date.now() + 1000 * TEXT_SECONDS; Date.now() < end;)
        await Promise.all([rewrite().then(() => fetchPage(`${site.url}/u/wordy`)), setTimeout(300)]);
    });
    console.error(
      `  ${ids.length} blocks of ${JSON.stringify(unit)}: median ${figure(busy.median)}, longest ${figure(busy.longest)} ms`,
    );
    runs.push(busy);
    for (const id of ids) await edit('DELETE', `blocks/${id}`, {});
  }
  const worst = runs.reduce((a, b) => (a.p99 > b.p99 ? a : b));
  compareWaits("Editing and viewing the worst text: another page's median wait, × idle", worst, idle);
}

/** @param {Site} site */
async function benchUpgrade(site) {
  const outdate = () =>
    site.stores.db
      .collection('read.checkpoints')
      .updateOne({ _id: /** @type {any} */ ('pages') }, { $inc: { projectorVersion: -1 } });
  const startMs = await timeOf(() => site.restart(outdate, { waitsFor: 'port' }));
  result('An upgrade that rebuilds that history: until the port opens, s', startMs / 1000, { most: 10 });
  while ((await checkpointOf(site))?.building) await setTimeout(200);

  await site.api('POST', 'admin/replay', {});
  await setTimeout(500);
  const stopMs = await timeOf(() => site.halt());
  result('… from SIGTERM during a replay until it has stopped, s', stopMs / 1000, { most: 2 });
}
