import { DIMENSION_NAMES, type DimensionName } from '@domain/traffic/dimensions';
import type { Variant } from '@domain/traffic/events';
import { valuesOf } from '../classify/hit';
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
    whos: new Uint32Array(whos.texts.length),
    arrivals: counters(arrivals.texts.length),
    /** New, then returning. */
    comebacks: counters(2),
    clicks: new Uint32Array(actions.texts.length),
    lastClickAt: new Float64Array(actions.texts.length),
  };
}

export type Counts = ReturnType<typeof countsFor>;

const largestFirst = (a: Row, b: Row) =>
  b.visitors - a.visitors ||
  b.visits - a.visits ||
  b.clicks - a.clicks ||
  Number(a.name > b.name) - Number(a.name < b.name);

/** Turns counts by label into rows by name. */
export class BreakdownTally {
  private readonly rows = new Map(DIMENSION_NAMES.map((dimension) => [dimension, new Map<string, Row>()]));
  private readonly links: VersionClicks[] = [];

  add({ whos, arrivals, actions }: VisitTable, counts: Counts): void {
    for (const [who, visitors] of counts.whos.entries()) {
      if (visitors === 0) continue;
      const { isDaily, ...names } = valuesOf('who', whos.texts[who]!);
      this.count(names, visitors, 0, 0);
    }
    const addCounters = ({ visitors, visits, clicks }: Counts['arrivals'], namesAt: (index: number) => Names) => {
      for (let index = 0; index < visits.length; index++)
        if (visits[index] || clicks[index])
          this.count(namesAt(index), visitors[index]!, visits[index]!, clicks[index]!);
    };
    addCounters(counts.comebacks, (index) => ({ visitor: index ? 'returning' : 'new' }));
    addCounters(counts.arrivals, (index) => valuesOf('arrival', arrivals.texts[index]!));
    for (const [action, clicks] of counts.clicks.entries()) {
      if (clicks === 0) continue;
      const { pageVersion, linkId, variant } = valuesOf('action', actions.texts[action]!);
      this.links.push({ linkId: linkId!, pageVersion, variant, clicks, lastAt: counts.lastClickAt[action]! });
    }
  }

  result() {
    const largest = [...this.rows].map(([dimension, rows]) => [
      dimension,
      [...rows.values()].sort(largestFirst).slice(0, MAX_ROWS),
    ]);
    return { rows: Object.fromEntries(largest) as Record<DimensionName, Row[]>, links: this.links };
  }

  private count(names: Names, visitors: number, visits: number, clicks: number): void {
    for (const [dimension, name] of Object.entries(names)) {
      const rows = this.rows.get(dimension as DimensionName)!;
      const row = rows.get(name) ?? { name, visitors: 0, visits: 0, clicks: 0 };
      rows.set(name, row);
      row.visitors += visitors;
      row.visits += visits;
      row.clicks += clicks;
    }
  }
}

type Names = Partial<Record<DimensionName, string>>;
