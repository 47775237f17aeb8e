import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { compareTimes, inTurn, percentile } from './figures.mjs';
import { track } from './tracking.mjs';

const EDIT_SECONDS = 8;
const LOAD_SECONDS = EDIT_SECONDS + 2;

/** @param {() => Promise<unknown>} work */
async function repeat(work) {
  for (const end = Date.now() + 1000 * LOAD_SECONDS; Date.now() < end;) await work();
}

/**
 * From sending an edit until a visitor's socket has heard of it and fetched the new page.
 * @param {import('./serving.mjs').Setup} setup
 */
export async function benchEdits(setup) {
  const { site, pageId, rounds } = setup;
  const pages = [pageId];
  const rate = (await track(setup, { pages, seconds: 4 })) / 2;
  await site.caughtUp();
  const socket = io(site.url, { auth: { pageId }, transports: ['websocket'] });
  await new Promise((resolve) => socket.once('connect', () => resolve(undefined)));
  let edits = 0;

  async function p95() {
    const times = [];
    for (const end = Date.now() + 1000 * EDIT_SECONDS; Date.now() < end; await setTimeout(randomInt(30, 70))) {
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

  const during = (/** @type {() => Promise<unknown>} */ load) => async () => {
    const [, time] = await Promise.all([load(), setTimeout(1000).then(p95)]);
    await site.caughtUp();
    return time;
  };
  const times = await inTurn(rounds, {
    idle: p95,
    tracking: during(() => track(setup, { pages, seconds: LOAD_SECONDS, rate })),
    reports: during(() => repeat(() => site.api('GET', 'analytics'))),
    replay: during(() => repeat(() => once(site.launch('replay', 'traffic'), 'exit'))),
  });
  socket.close();
  compareTimes('Edit to open page under tracking, p95 × idle', times.tracking, times.idle, 3);
  compareTimes('… during reports', times.reports, times.idle, 2);
  compareTimes('… during a replay', times.replay, times.idle, 2);
}
