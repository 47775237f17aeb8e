import { setTimeout } from 'node:timers/promises';
import { compareRates, figure, median, result } from './figures.mjs';
import { hitCount } from './tracking.mjs';
import { wrk } from './wrk.mjs';

const LINKS = 1000;
const AGENTS = [
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36',
];

/**
 * Follows short links as fast as they answer, and sees how many of the clicks were counted.
 * @param {import('./serving.mjs').Setup} setup
 */
export async function benchRedirects({ site, rounds, seconds, file, bareUrl }) {
  const slugs = Array.from({ length: LINKS }, (_, n) => `go${n}`);
  const csv = ['shortCode,longUrl', ...slugs.map((slug) => `${slug},https://shop.example/${slug}`)].join('\n');
  await site.api('POST', 'short-links/import?apply=true', Buffer.from(csv));
  const lists = [
    file(
      'short-links',
      slugs.map((slug) => `/u/creator/${slug}`),
    ),
    file('phones', AGENTS),
  ];
  /** @type {{ rate: number, counted: number }[]} */
  const runs = [];

  async function settledCount() {
    for (let before = -1; ; await setTimeout(1000)) {
      await site.caughtUp();
      const count = await hitCount(site);
      if (count === before) return count;
      before = count;
    }
  }

  await compareRates('Short links, over 1,000, while counting, × bare', { least: 0.7 }, rounds, {
    baseline: () => wrk(bareUrl, 3, 'redirects.lua', ...lists),
    async load() {
      const before = await settledCount();
      const rate = await wrk(site.url, seconds, 'redirects.lua', ...lists);
      runs.push({ rate, counted: ((await settledCount()) - before) / seconds });
      return rate;
    },
  });
  const share = median(runs.map(({ rate, counted }) => (100 * counted) / rate));
  result('… counted a second', median(runs.map(({ counted }) => counted)), {}, `${figure(share)}% of those answered`);
}
