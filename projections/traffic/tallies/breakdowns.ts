import { DIMENSION_NAMES, type DimensionName, dimensionsIn, VISITOR_TYPES } from '@domain/traffic/dimensions';
import type { Variant } from '@domain/traffic/events';
import { type Label, valuesOf } from '../classify/hit';
import type { VisitTable } from '../scan/visit-table';

/** Anyone can make up referrers and campaigns. Only this many, the largest, are given. */
export const MAX_ROWS = 1000;

export interface Row {
  name: string;
  visitors: number;
  visits: number;
  clicks: number;
}

/** The clicks on one link in one version and variant of the page. */
export interface VersionClicks {
  linkId: string;
  pageVersion: number;
  variant: Variant | null;
  clicks: number;
  lastAt: number;
}

/** A period's counts for one table, by the numbers of its labels. */
export function countsFor({ whos, arrivals, actions }: VisitTable) {
  const counters = (length: number) => ({
    visitors: new Uint32Array(length),
    visits: new Uint32Array(length),
    clicks: new Uint32Array(length),
  });
  return {
    whos: new Uint32Array(whos.length),
    arrivals: counters(arrivals.length),
    /** New, then returning. */
    comebacks: counters(2),
    clicks: new Uint32Array(actions.length),
    lastClickAt: new Float64Array(actions.length),
  };
}

export type Counts = ReturnType<typeof countsFor>;

const largestFirst = (a: Row, b: Row) =>
  b.visitors - a.visitors ||
  b.visits - a.visits ||
  b.clicks - a.clicks ||
  Number(a.name > b.name) - Number(a.name < b.name);

type Names = Partial<Record<DimensionName, string>>;
type Sums = Omit<Row, 'name'>;

function addTo<Key>(all: Map<Key, Sums>, key: Key, visitors: number, visits: number, clicks: number): void {
  const sums = all.get(key);
  if (!sums) return void all.set(key, { visitors, visits, clicks });
  sums.visitors += visitors;
  sums.visits += visits;
  sums.clicks += clicks;
}

/** Sums counts by label, and then turns them into rows by name. */
export class BreakdownTally {
  private readonly whos = new Map<Label, Sums>();
  private readonly arrivals = new Map<Label, Sums>();
  private readonly comebacks = new Map<string, Sums>();
  private readonly links = new Map<Label, Pick<VersionClicks, 'clicks' | 'lastAt'>>();

  add({ whos, arrivals, actions }: VisitTable, counts: Counts): void {
    counts.whos.forEach((visitors, who) => visitors && addTo(this.whos, whos[who]!, visitors, 0, 0));
    const addCounters = (all: Map<string, Sums>, keys: readonly string[], counters: Counts['arrivals']) => {
      const { visitors, visits, clicks } = counters;
      for (let index = 0; index < keys.length; index++)
        if (visits[index] || clicks[index]) addTo(all, keys[index]!, visitors[index]!, visits[index]!, clicks[index]!);
    };
    addCounters(this.comebacks, VISITOR_TYPES, counts.comebacks);
    addCounters(this.arrivals, arrivals, counts.arrivals);
    for (const [action, clicks] of counts.clicks.entries()) {
      if (clicks === 0) continue;
      const before = this.links.get(actions[action]!)?.clicks ?? 0;
      this.links.set(actions[action]!, { clicks: before + clicks, lastAt: counts.lastClickAt[action]! });
    }
  }

  result() {
    const rows = new Map(DIMENSION_NAMES.map((dimension) => [dimension, new Map<string, Sums>()]));
    function count(all: Map<string, Sums>, dimensions: DimensionName[], namesOf: (key: string) => Names): void {
      for (const [key, { visitors, visits, clicks }] of all) {
        const names = namesOf(key);
        // An earlier version's label lacks the dimensions that came since.
        for (const dimension of dimensions)
          if (names[dimension] !== undefined) addTo(rows.get(dimension)!, names[dimension], visitors, visits, clicks);
      }
    }
    count(this.whos, dimensionsIn('who'), (label) => valuesOf('who', label));
    count(this.arrivals, dimensionsIn('arrival'), (label) => valuesOf('arrival', label));
    count(this.comebacks, ['visitor'], (visitor) => ({ visitor }));

    const largest = [...rows].map(([dimension, byName]) => [
      dimension,
      [...byName]
        .map(([name, sums]) => ({ name, ...sums }))
        .sort(largestFirst)
        .slice(0, MAX_ROWS),
    ]);
    const links = [...this.links].map(([label, counted]): VersionClicks => {
      const { pageVersion, linkId, variant } = valuesOf('action', label);
      return { linkId: linkId!, pageVersion, variant, ...counted };
    });
    return { rows: Object.fromEntries(largest) as Record<DimensionName, Row[]>, links };
  }
}
