import { setTimeout } from 'node:timers/promises';
import { Client } from '@test/support/client';

export const servedBytes = async (server, path, encoding) =>
  Number((await new Client(server).get(path, { 'accept-encoding': encoding })).headers.get('content-length'));

/** Opens a page whose fonts and pictures come late, and says what it fetched and how often it shifted. */
export async function loadSlowly(page, url) {
  await page.route('**/*.{woff2,webp}', (route) => setTimeout(400).then(() => route.continue()));
  await Promise.all([page.waitForEvent('websocket'), page.goto(url)]);
  await page.unrouteAll({ behavior: 'wait' });
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    const resources = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    return {
      shifts: observer.takeRecords().length,
      scripts: resources.filter(({ name }) => name.endsWith('.js')).map(({ encodedBodySize }) => encodedBodySize),
      foreign: resources.map(({ name }) => name).filter((name) => !name.startsWith(location.origin)),
    };
  });
}
