import fc from 'fast-check';
import { times } from '@test/support/wait';
import { word } from '../messages/message';
import { parseNewLink } from '../page/link';
import { proposeOrder as proposeAt } from './propose-order';

const proposeOrder = (links, exposures) => proposeAt(links, exposures, 0);
const linksNamed = (ids, fields = {}) =>
  [...ids].map((id) => ({ ...parseNewLink({ id, title: id, url: 'example.com' }), ...fields[id] }));
const shownInOrder = (views, clicks) =>
  Object.entries(clicks).map(([linkId, count], index) => ({
    linkId,
    position: index + 1,
    views,
    clicks: Number(count),
  }));
const order = (links, exposures) => proposeOrder(links, exposures).ids.join('');

test('a link with fewer clicks rises if it got them from far down', () => {
  const proposal = proposeOrder(linksNamed('abcd'), shownInOrder(2000, { a: 200, b: 110, c: 80, d: 170 }));
  expect(proposal).toMatchObject({ verdict: 'reorder', ids: ['d', 'a', 'b', 'c'] });
  expect({ ...proposal.links[0], reason: word(proposal.links[0].reason, 'en') }).toMatchObject({
    from: 4,
    to: 1,
    reason: expect.stringContaining('170 clicks in 2,000 views in position 4'),
  });
});

test('a link is judged only on the views that it was there for', () => {
  const exposures = [...shownInOrder(5000, { a: 500 }), ...shownInOrder(300, { a: 30, b: 60 })];
  expect(order(linksNamed('ab'), exposures)).toBe('ba');
});

test('links move only within their section, and a featured one stays', () => {
  const links = linksNamed('abHcde', { H: { kind: 'heading' }, c: { display: 'featured' } });
  expect(order(links, shownInOrder(2000, { a: 20, b: 90, c: 10, d: 100, e: 400 }))).toBe('baHced');
});

test('thin evidence, or a lead that could be chance, leaves the order alone', () => {
  expect(proposeOrder(linksNamed('ab'), shownInOrder(40, { a: 0, b: 25 }))).toMatchObject({
    verdict: 'thin_evidence',
    ids: ['a', 'b'],
  });
  expect(proposeOrder(linksNamed('ab'), shownInOrder(200, { a: 20, b: 17 }))).toMatchObject({
    verdict: 'in_order',
    ids: ['a', 'b'],
  });
});

test('any proposal has each link once, with pinned and hidden ones in place', () => {
  const link = fc.record({ isPinned: fc.boolean(), isActive: fc.boolean(), clicks: fc.nat(300) });
  fc.assert(
    fc.property(fc.array(link, { maxLength: 9 }), (rows) => {
      const links = linksNamed(
        rows.map((_, index) => String(index)),
        rows,
      );
      const { ids } = proposeOrder(
        links,
        shownInOrder(
          1000,
          rows.map(({ clicks }) => clicks),
        ),
      );
      expect(ids.toSorted()).toEqual(links.map(({ id }) => id));
      for (const { id } of links.filter(({ isPinned, isActive }) => isPinned || !isActive))
        expect(ids[Number(id)]).toBe(id);
    }),
  );
});

/** Share of 400 invented pages on which each method puts the truly best of six links first. */
function simulate(attentionAt) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const shuffled = (ids) =>
    ids
      .map((id) => [random(), id])
      .sort(([a], [b]) => a - b)
      .map(([, id]) => id);
  const found = { autoSort: 0, rawClicks: 0 };

  for (let page = 0; page < 400; page++) {
    const appeal = Object.fromEntries([...'abcdef'].map((id) => [id, 0.02 + 0.23 * random()]));
    const exposures = [];
    const clicks = Object.fromEntries([...'abcdef'].map((id) => [id, 0]));
    // Half of the creators reordered their links once, late in the fortnight.
    let ids = [];
    for (const views of page % 2 ? [1500] : [1100, 400]) {
      ids = shuffled([...'abcdef']);
      const got = ids.map((id, index) => [
        id,
        times(views, random).filter((draw) => draw < appeal[id] * attentionAt(index + 1)).length,
      ]);
      for (const [id, count] of got) clicks[id] += count;
      exposures.push(...shownInOrder(views, Object.fromEntries(got)));
    }
    const best = (scores) => ids.toSorted((a, b) => scores[b] - scores[a])[0];
    found.autoSort += Number(order(linksNamed(ids), exposures)[0] === best(appeal));
    found.rawClicks += Number(best(clicks) === best(appeal));
  }
  return { autoSort: found.autoSort / 4, rawClicks: found.rawClicks / 4 };
}

// Only the first has the shape that the model assumes, and none has its prior's strength.
test.each([
  ['1 / position', (position) => 1 / position],
  ['20% less at each step', (position) => 0.8 ** (position - 1)],
  ['half below the third link', (position) => (position > 3 ? 0.5 : 1)],
])('where attention is %s, it finds the best link more often than raw clicks do', (_, attentionAt) => {
  const { autoSort, rawClicks } = simulate(attentionAt);

  expect(autoSort).toBeGreaterThan(rawClicks);
});
