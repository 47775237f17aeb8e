import { io } from 'socket.io-client';
import { built } from '../lib/built.mjs';
import { compareRates, result } from './figures.mjs';
import { addPages } from './invented-data.mjs';
import { PAGES } from './serving.mjs';
import { wrk } from './wrk.mjs';

/** @typedef {import('./site.mjs').Site} Site */
/** @typedef {import('./serving.mjs').Setup} Setup */

const SOCKETS = 5000;
/** A shared machine's speed changes within seconds, so contenders take many short turns. */
const TURNS_IN_A_ROUND = 9;

/** @type {(list: string, ...urls: string[]) => () => Promise<number>} Loads each server at once, for a second. */
const load =
  (list, ...urls) =>
  async () =>
    (await Promise.all(urls.map((url) => wrk(url, 1, 'pages.lua', list)))).reduce((sum, rate) => sum + rate);

/**
 * Until every page has been rendered, and the code that serves it compiled.
 * @param {string} url
 * @param {string} list
 */
async function warmUp(url, list) {
  for (let served = 0; served < 50 * PAGES;) served += 4 * (await wrk(url, 4, 'pages.lua', list));
}

/** @param {Setup} setup */
export async function benchPages({ site, rounds, file, allPages, bareUrl }) {
  const everyKind = file('every-kind', ['localhost/u/creator']);
  await warmUp(site.url, allPages);
  /** @type {(what: string, list: string) => Promise<void>} */
  const againstBare = (what, list) =>
    compareRates(what, { least: 0.92 }, TURNS_IN_A_ROUND * rounds, {
      load: load(list, site.url),
      baseline: load(list, bareUrl),
    });
  await againstBare('Ten-link page, over 1,000 pages, × bare', allPages);
  await againstBare('Page with every kind of block, × bare', everyKind);
}

/**
 * @param {Setup} setup
 * @param {Site} twin
 */
export async function benchPagesOnTwo({ site, rounds, allPages, bareUrl, secondBareUrl }, twin) {
  await Promise.all([site, twin].map(({ url }) => warmUp(url, allPages)));
  await compareRates('Pages from two processes, × one', {}, 3 * rounds, {
    load: load(allPages, site.url, twin.url),
    baseline: load(allPages, site.url),
  });
  await compareRates('… two bare servers, × one', {}, 3 * rounds, {
    load: load(allPages, bareUrl, secondBareUrl),
    baseline: load(allPages, bareUrl),
  });
}

/**
 * The same pages on another site, each at its own domain.
 * @param {Setup} setup
 * @param {Site} other
 */
export async function benchDomains({ site, rounds, file, allPages }, other) {
  const { announceDomains, domainsIn } = built('backend/src/pages/domain-book.js');
  const { db } = other.stores;
  const domains = (await addPages(other, PAGES)).map((_id, n) => ({
    _id,
    host: `page${n}.example`,
    verifiedKey: `page${n}.example`,
    problems: [],
  }));
  await domainsIn(db).insertMany(domains);
  await other.caughtUp();
  await announceDomains(db);
  const hosts = file(
    'hosts',
    domains.map(({ host }) => `${host}/`),
  );
  await Promise.all([warmUp(other.url, hosts), warmUp(site.url, allPages)]);
  await compareRates('Pages at 1,000 own domains, × without', { least: 0.95 }, TURNS_IN_A_ROUND * rounds, {
    load: load(hosts, other.url),
    baseline: load(allPages, site.url),
  });
}

/** @param {Setup} setup */
export async function benchSockets({ site, pageIds, allPages }) {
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
  await wrk(site.url, 3, 'pages.lua', allPages);
  result('Visitor sockets open at once', sockets.filter(({ connected }) => connected).length, { least: SOCKETS });
  for (const socket of sockets) socket.close();
}
