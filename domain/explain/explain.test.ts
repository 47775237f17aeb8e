import fc from 'fast-check';
import { chanceFrom } from '@test/support/chance';
import { LINK_SHARES, sourcesOn } from '@test/support/simulated-traffic';
import { times } from '@test/support/wait';
import { word } from '../messages/message';
import { effectOf } from './edit-effect';
import { partsOf, sentencesOf } from './explain';
import { changeOfLink } from './link-changes';
import { splitChange } from './split-change';
import { DAYS_TO_LEARN, isOrdinary } from './variation';

const cell = (referrer, visits, clicks) => ({ referrer, visits, clicks: new Map(Object.entries(clicks)) });
const gone = (linkId) => new Map([[linkId, { change: 'linkWent', title: linkId }]]);
function said(cells, changed = new Map()) {
  const split = splitChange(cells);
  return sentencesOf(split, partsOf(split, changed, 'clicks'), 'clicks').map(({ text }) => word(text, 'en'));
}

test.each([
  [
    'a source dries up',
    [cell('Instagram', [1000, 580], { a: [620, 360] }), cell('Direct', [1000, 1000], { a: [500, 450] })],
    ['Clicks fell by 310.', 'Instagram sent 420 fewer visits, which explains 260 of that.'],
  ],
  [
    'all sources fall alike',
    [cell('Instagram', [1000, 500], { a: [600, 300] }), cell('Direct', [800, 400], { a: [400, 200] })],
    ['Clicks fell by 500.', 'Visits fell by 900 across your sources, which explains all of that.'],
  ],
  [
    'other visitors come, who each click as their kind did',
    [cell('Direct', [900, 100], { a: [720, 80] }), cell('Direct', [100, 900], { a: [10, 90] })],
    [
      'Clicks fell by 560.',
      'The mix of devices and of new and returning visitors changed, which explains all of that.',
    ],
  ],
  [
    'a new source is outweighed by a lower rate',
    [cell('TikTok', [0, 100], { a: [0, 50] }), cell('Direct', [1000, 1000], { a: [500, 300] })],
    ['Clicks fell by 150.', 'Visitors clicked less often, which explains all of that.'],
  ],
])('%s', (_, cells, sentences) => expect(said(cells)).toEqual(sentences));

test('a link that went is told from the rate of the others', () => {
  expect(said([cell('Direct', [1000, 1000], { tour: [300, 0], shop: [300, 200] })], gone('tour'))).toEqual([
    'Clicks fell by 400.',
    '“tour” left the page, which explains 300 of that.',
    'Visitors clicked less often, which explains 100 of that.',
  ]);
});

test.each([
  ['abc abc abc', 'a', undefined],
  ['bc abc abc', 'a', 'linkCame'],
  ['bc abc abc', 'b', undefined],
  ['abc abc bc', 'a', 'linkWent'],
  ['abc bc abc', 'a', 'linkCame'],
  ['abcd abcd dabc', 'd', 'linkMoved'],
  ['abcd abcd dabc', 'a', 'linkMoved'],
  ['abcd abcd dabc', 'b', undefined],
])('over the pages %s, link %s: %s', (pages, linkId, change) => {
  expect(
    changeOfLink(
      linkId,
      [5, 5],
      pages.split(' ').map((ids) => [...ids]),
    ),
  ).toBe(change);
});

test('the parts add up, and what is left is only rounding', () => {
  const pair = fc.tuple(fc.nat(500), fc.nat(500));
  const cells = fc.array(
    fc.tuple(
      fc.constantFrom('a', 'b', 'c'),
      fc.oneof(pair, fc.constant([0, 7])),
      fc.dictionary(fc.constantFrom('x', 'y'), pair),
    ),
  );
  fc.assert(
    fc.property(cells, (given) => {
      const parts = partsOf(splitChange(given.map((each) => cell(...each))), gone('x'), 'clicks');
      const change = given
        .flatMap(([, , clicks]) => Object.values(clicks))
        .reduce((sum, [before, now]) => sum + now - before, 0);
      expect(parts.reduce((sum, { clicks }) => sum + clicks, 0)).toBe(change);
      fc.pre(given.every(([, [before, now]]) => before + now > 0));
      expect(Math.abs(parts.at(-1).clicks)).toBeLessThanOrEqual(3);
    }),
  );
});

test("an edit's effect compares like with like", () => {
  // Each source clicks as before, but the one that seldom does has taken over.
  const shifted = [
    { visits: [900, 100], clicks: [450, 50] },
    { visits: [100, 900], clicks: [10, 90] },
  ];
  expect(effectOf(shifted)).toEqual({ verdict: 'unclear', before: 30, after: 30 });
  expect(effectOf([{ visits: [1000, 1000], clicks: [100, 200] }])).toEqual({ verdict: 'rose', before: 10, after: 20 });
  expect(effectOf([{ visits: [1000, 20], clicks: [100, 20] }])).toBeUndefined();
});

/** Each takes 30% of the clicks away in the last week, and says how its sentence is told. */
const CAUSES = {
  source: { visits: (referrer) => (referrer === 'Instagram' ? 0.41 : 1), words: /^Instagram sent/ },
  visits: { visits: () => 0.7, words: /across your sources/ },
  rate: { rate: () => 0.7, words: /clicked less often/ },
  link: { rate: (linkId) => (linkId === 'shop' ? 0 : 1), changed: gone('shop'), words: /left the page/ },
};

function simulate(visitsADay, chance, days, cause = {}) {
  const cells = new Map();
  const first = Math.floor(7 * chance.random());
  const length = Math.max(DAYS_TO_LEARN, 2 * days);
  const counts = times(length, (day) => {
    const period = 1 - Math.floor((length - 1 - day) / days);
    let total = 0;
    for (const { referrer, rate, hours } of sourcesOn(first + day, visitsADay, chance)) {
      const own =
        cells.get(referrer) ??
        cell(referrer, [0, 0], Object.fromEntries(Object.keys(LINK_SHARES).map((id) => [id, [0, 0]])));
      cells.set(referrer, own);
      const planted = period === 1 ? cause : {};
      const visits = chance.poisson(hours.reduce((a, b) => a + b) * (planted.visits?.(referrer) ?? 1));
      if (period >= 0) own.visits[period] += visits;
      for (const [linkId, share] of Object.entries(LINK_SHARES)) {
        const clicks = chance.poisson(visits * rate * share * (planted.rate?.(linkId) ?? 1));
        if (period >= 0) own.clicks.get(linkId)[period] += clicks;
        total += clicks;
      }
    }
    return total;
  });
  const compared = [2, 1].map((back) => times(days, (day) => [first + length - back * days + day, 1]));
  const isClaimed = !isOrdinary(splitChange([...cells.values()]).totals, { counts, first, compared });
  return isClaimed ? (said([...cells.values()], cause.changed)[1] ?? '') : undefined;
}

test.each([20, 500, 20_000])(
  'in a simulation of %i visits a day, planted causes are named and others are not',
  (visitsADay) => {
    const chance = chanceFrom(visitsADay);
    const percentOf = (runs, isTrue) => (100 * times(runs, isTrue).filter(Boolean).length) / runs;
    const named = Object.values(CAUSES).map((cause) =>
      percentOf(200, () => cause.words.test(simulate(visitsADay, chance, 7, cause) ?? '')),
    );
    const claimed = [1, 7, 30].map((days) => percentOf(500, () => simulate(visitsADay, chance, days) !== undefined));
    if (process.env.SHOW_FIGURES)
      console.log(visitsADay, 'named', Object.keys(CAUSES), named, 'claimed for 1, 7, 30 days', claimed);
    expect(Math.max(...claimed)).toBeLessThanOrEqual(5);
    if (visitsADay >= 500) expect(Math.min(...named)).toBeGreaterThanOrEqual(90);
  },
);
