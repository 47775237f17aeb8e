/** The period before, and then the period. */
export type Pair = [before: number, now: number];

/** The visits of one source, kind of device and type of visitor, with the clicks that they made on each link. */
export interface Cell {
  referrer: string;
  visits: Pair;
  clicks: Map<string, Pair>;
}

/** A change in clicks, in shares that add up to it. They are not rounded. */
export interface Split {
  totals: Pair;
  /** What more or fewer visits brought, at the source's own earlier rate. */
  sources: { referrer: string; visits: number; clicks: number; clicksBefore: number }[];
  /** What it made that other kinds of visitors came from those sources. */
  mix: number;
  /** What each link got beyond its earlier rates. */
  links: { linkId: string; clicks: number; counts: Pair }[];
}

const sumOf = (pairs: Pair[]) => pairs.reduce<Pair>(([a, b], [before, now]) => [a + before, b + now], [0, 0]);

export function splitChange(cells: Cell[]): Split {
  const bySource = new Map<string, Cell[]>();
  for (const cell of cells) bySource.set(cell.referrer, [...(bySource.get(cell.referrer) ?? []), cell]);
  const links = new Map<string, Split['links'][number]>();
  let mix = 0;

  const sources = [...bySource].map(([referrer, own]) => {
    const [visitsBefore, visitsNow] = sumOf(own.map(({ visits }) => visits));
    const [clicksBefore, clicksNow] = sumOf(own.flatMap(({ clicks }) => [...clicks.values()]));
    // A source without earlier visits has no rate to be held to, so all that it brought is its own.
    const atEarlierRate = visitsBefore > 0 ? (clicksBefore * visitsNow) / visitsBefore : clicksNow;
    // A kind of visitor that is new to the source is expected to click as its others did.
    const [, unmatched] = sumOf(own.map(({ visits }) => visits).filter(([before]) => before === 0));
    mix -= atEarlierRate;
    for (const { visits, clicks } of own) {
      const growth = (visits[0] > 0 ? visits[1] / visits[0] : 0) + unmatched / visitsBefore;
      for (const [linkId, counts] of clicks) {
        const expected = visitsBefore > 0 ? counts[0] * growth : counts[1];
        const link = links.get(linkId) ?? { linkId, clicks: 0, counts: [0, 0] };
        links.set(linkId, { linkId, clicks: link.clicks + counts[1] - expected, counts: sumOf([link.counts, counts]) });
        mix += expected;
      }
    }
    return { referrer, visits: visitsNow - visitsBefore, clicks: atEarlierRate - clicksBefore, clicksBefore };
  });
  return { totals: sumOf([...links.values()].map(({ counts }) => counts)), sources, mix, links: [...links.values()] };
}
