import type { FilterName } from '@domain/traffic/dimensions';
import { QUARTER_MS, type Span } from '../calendar';
import { valuesOf } from '../classify/hit';
import { DID, type VisitTable } from '../scan/visit-table';
import { BreakdownTally, countsFor, type Counts } from './breakdowns';
import { ResultTally } from './results';
import { type Criteria, select, type Selection } from './selection';
import type { Tally } from './tally';

export type PeriodSums = ReturnType<typeof noSums>;

function noSums({ from, to }: Span) {
  const quarters = Math.max(0, Math.ceil((to - from) / QUARTER_MS));
  return {
    from,
    to,
    /** For each quarter of an hour, of which every zone's hours and days are made. */
    views: new Uint32Array(quarters),
    clicks: new Uint32Array(quarters),
    visitors: 0,
    dailyVisitors: 0,
    visits: 0,
    bounces: 0,
    timedVisits: 0,
    visibleMs: 0,
  };
}

interface PeriodsQuestion {
  spans: Span[];
  criteria?: Criteria;
  asOf?: number;
  /** For the first span only. */
  withBreakdowns?: boolean;
}

export type PeriodsAnswer = {
  periods: PeriodSums[];
  found: Set<FilterName>;
  results: ReturnType<ResultTally['result']>;
} & ReturnType<BreakdownTally['result']>;

export function tallyPeriods({
  spans,
  criteria = {},
  asOf = Infinity,
  withBreakdowns,
}: PeriodsQuestion): Tally<PeriodsAnswer> {
  const periods = spans.map(noSums);
  const breakdowns = new BreakdownTally();
  const results = new ResultTally();
  const found = new Set<FilterName>();
  return {
    add(table) {
      const selection = select(table, criteria);
      for (const name of selection.found) found.add(name);
      for (const sums of periods.filter(({ from, to }) => from < to)) {
        const counts = sumPeriod(table, selection, asOf, sums);
        if (withBreakdowns && sums === periods[0]) {
          breakdowns.add(table, counts);
          results.add(table, criteria, sums, asOf);
        }
      }
    },
    result: () => ({ periods, found, results: results.result(), ...breakdowns.result() }),
  };
}

/** Views and clicks go by their own time. All else belongs to the period in which its visit began. */
function sumPeriod(table: VisitTable, selection: Selection, asOf: number, sums: PeriodSums): Counts {
  const { hits, hitCount, visits } = table;
  const { from, to } = sums;
  const counts = countsFor(table);
  const hasBegun = new Uint8Array(table.visitCount + 1);
  const countedAs = new Uint8Array(table.visitors.size + 1);

  for (let hit = 1; hit <= hitCount; hit++) {
    const time = hits.time[hit]!;
    if (time < from || time > asOf) continue;
    // After the period, only the visits that began in it still matter.
    if (time >= to && !hasBegun[hits.visit[hit]!]) continue;
    const visit = hits.visit[hit]!;
    if (!selection.visits[visit]) continue;
    const did = hits.did[hit]!;

    if (time < to && did & (DID.view | DID.click)) {
      const quarter = Math.floor((time - from) / QUARTER_MS);
      const arrival = visits.arrival[visit]!;
      const action = hits.action[hit]!;
      const comeback = hits.did[visits.firstHit[visit]!]! & DID.comeBack ? 1 : 0;
      if (did & DID.view) sums.views[quarter]!++;
      else if (selection.actions[action]) {
        sums.clicks[quarter]!++;
        counts.arrivals.clicks[arrival]!++;
        counts.comebacks.clicks[comeback]!++;
        counts.clicks[action]!++;
        counts.lastClickAt[action] = Math.max(counts.lastClickAt[action]!, time);
      }
      if (did & DID.beginVisit) {
        hasBegun[visit] = 1;
        sums.visits++;
        sums.bounces++;
        counts.arrivals.visits[arrival]!++;
        counts.comebacks.visits[comeback]!++;
        const visitor = visits.visitor[visit]!;
        if (!countedAs[visitor]) {
          counts.whos[visits.who[visit]!]!++;
          counts.arrivals.visitors[arrival]!++;
        }
        // Someone whose first visit is in the period may be returning later in it, and is then in both rows.
        if (countedAs[visitor] !== 1 + comeback) counts.comebacks.visitors[comeback]!++;
        countedAs[visitor] = 1 + comeback;
      }
    }
    if (!hasBegun[visit]) continue;
    if (did & DID.endBounce) sums.bounces--;
    if (did & DID.startTiming) sums.timedVisits++;
    sums.visibleMs += hits.addedMs[hit]!;
  }

  for (const [who, visitors] of counts.whos.entries()) {
    sums.visitors += visitors;
    if (visitors > 0 && valuesOf('who', table.whos.texts[who]!).isDaily) sums.dailyVisitors += visitors;
  }
  return counts;
}
