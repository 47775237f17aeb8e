import { MINUTE_MS, QUARTER_MS, type Span } from '../calendar';
import { type Label, valuesOf } from '../classify/hit';
import type { VisitTable } from '../scan/visit-table';
import { DID } from '../scan/visitor';
import { BreakdownTally, countsFor, type Counts } from './breakdowns';
import { ResultTally } from './results';
import { type Criteria, type Kept, Selection } from './selection';
import type { PageFacts, Tally } from './tally';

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
  /** For how many of the spans, from the first. */
  breakdowns?: number;
}

export type PeriodRows = { results: ReturnType<ResultTally['result']> } & ReturnType<BreakdownTally['result']>;

export interface PeriodsAnswer {
  periods: PeriodSums[];
  breakdowns: PeriodRows[];
}

/** What a period knows of a visitor: how they were last counted, and whether the filters keep their latest visit. */
const [AS_NEW, AS_RETURNING, IS_KEPT] = [1, 2, 4];

export function tallyPeriods(
  { spans, criteria = {}, asOf = Infinity, breakdowns = 0 }: PeriodsQuestion,
  { visitors }: PageFacts,
): Tally<PeriodsAnswer> {
  const periods = spans.map(noSums);
  const states = periods.map(({ from, to }) => new Uint8Array(from < to ? visitors + 1 : 0));
  const selection = new Selection(criteria);
  const byRow = spans.slice(0, breakdowns).map(() => ({ visits: new BreakdownTally(), results: new ResultTally() }));
  const isDaily = new Map<Label, boolean>();
  return {
    // A later table matters while it adds to the duration of a visit that began in the period.
    needs: (table) => table.from <= asOf && spans.some(({ from, to }) => table.to >= from && table.reachesBackTo < to),
    add(table) {
      const kept = selection.of(table);
      for (const [index, sums] of periods.entries()) {
        if (sums.from >= sums.to || table.time.at(-1)! < sums.from) continue;
        const counts = sumPeriod(table, kept, asOf, sums, states[index]!);
        counts.whos.forEach((count, who) => {
          const label = table.whos[who]!;
          if (count > 0 && !isDaily.has(label)) isDaily.set(label, valuesOf('who', label).isDaily);
          if (count > 0 && isDaily.get(label)) sums.dailyVisitors += count;
          sums.visitors += count;
        });
        byRow[index]?.visits.add(table, counts);
        byRow[index]?.results.add(table, kept, sums, asOf);
      }
    },
    result: () => ({
      periods,
      breakdowns: byRow.map(({ visits, results }) => ({ ...visits.result(), results: results.result() })),
    }),
  };
}

/** Views and clicks go by their own time. All else belongs to the period in which its visit began. */
function sumPeriod(table: VisitTable, kept: Kept, asOf: number, sums: PeriodSums, states: Uint8Array): Counts {
  const { from, to } = sums;
  const [firstMinute, endMinute] = [from / MINUTE_MS, to / MINUTE_MS];
  const counts = countsFor(table);

  for (let row = 0; row < table.rows; row++) {
    const time = table.time[row]!;
    const began = table.began[row]!;
    if (time < from || time > asOf || began >= endMinute) continue;
    const did = table.did[row]!;
    const visitor = table.visitor[row]!;

    if (time < to && did & (DID.view | DID.click)) {
      const who = table.who[row]!;
      const arrival = table.arrival[row]!;
      const comeback = did & DID.comeBack ? 1 : 0;
      if (!(kept.whos[who]! & kept.arrivals[arrival]! & kept.comebacks[comeback]!)) {
        if (did & DID.beginVisit) states[visitor]! &= ~IS_KEPT;
        continue;
      }
      const quarter = Math.floor((time - from) / QUARTER_MS);
      const action = table.action[row]!;
      if (did & DID.view) sums.views[quarter]!++;
      else if (kept.actions[action]) {
        sums.clicks[quarter]!++;
        counts.arrivals.clicks[arrival]!++;
        counts.comebacks.clicks[comeback]!++;
        counts.clicks[action]!++;
        counts.lastClickAt[action] = time;
      }
      if (did & DID.beginVisit) {
        sums.visits++;
        sums.bounces++;
        counts.arrivals.visits[arrival]!++;
        counts.comebacks.visits[comeback]!++;
        const countedAs = comeback ? AS_RETURNING : AS_NEW;
        if (states[visitor] === 0) {
          counts.whos[who]!++;
          counts.arrivals.visitors[arrival]!++;
        }
        // Someone whose first visit is in the period may be returning later in it, and is then in both rows.
        if (!(states[visitor]! & countedAs)) counts.comebacks.visitors[comeback]!++;
        states[visitor] = countedAs | IS_KEPT;
      }
    }
    if (began < firstMinute || !(states[visitor]! & IS_KEPT)) continue;
    if (did & DID.endBounce) sums.bounces--;
    if (did & DID.startTiming) sums.timedVisits++;
    sums.visibleMs += table.addedMs[row]!;
  }
  return counts;
}
