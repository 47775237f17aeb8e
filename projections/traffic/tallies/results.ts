import { addResult, noResults, type ResultRow, type ResultType } from '@domain/traffic/results';
import type { Span } from '../calendar';
import { valuesOf } from '../classify/hit';
import type { VisitTable } from '../scan/visit-table';
import { DID } from '../scan/visitor';
import { MAX_ROWS } from './breakdowns';
import type { Kept } from './selection';

const mostFirst = (a: ResultRow, b: ResultRow) =>
  b.sales - a.sales ||
  b.signups + b.enquiries - a.signups - a.enquiries ||
  Number(a.name > b.name) - Number(a.name < b.name);

/** A period's sign-ups, enquiries and sales. A block's row is named by its id. */
export class ResultTally {
  private readonly totals = noResults();
  private readonly rows = {
    referrers: new Map<string, ResultRow>(),
    campaigns: new Map<string, ResultRow>(),
    blocks: new Map<string, ResultRow>(),
  };

  add(table: VisitTable, kept: Kept, { from, to }: Span, asOf: number): void {
    for (let row = 0; row < table.rows; row++) {
      const did = table.did[row]!;
      if (!(did & DID.result)) continue;
      const [time, arrival, action] = [table.time[row]!, table.arrival[row]!, table.action[row]!];
      const isKept = kept.whos[table.who[row]!] && kept.arrivals[arrival] && kept.actions[action];
      if (time < from || time >= to || time > asOf || !isKept || !kept.comebacks[did & DID.comeBack ? 1 : 0]) continue;
      const { type, linkId, amount, currency } = valuesOf('action', table.actions[action]!);
      const came = valuesOf('arrival', table.arrivals[arrival]!);
      const { referrers, campaigns, blocks } = this.rows;
      const rows = [rowIn(referrers, came.referrer!), rowIn(campaigns, came.campaign!), rowIn(blocks, linkId!)];
      for (const counts of [this.totals, ...rows])
        addResult(counts, { result: type as ResultType, amount: amount ?? 0, currency: currency ?? undefined });
    }
  }

  /** Undefined if there were none. */
  result() {
    const { referrers, campaigns, blocks } = this.rows;
    const largest = (rows: Map<string, ResultRow>) => [...rows.values()].sort(mostFirst).slice(0, MAX_ROWS);
    if (blocks.size === 0) return undefined;
    return { ...this.totals, referrers: largest(referrers), campaigns: largest(campaigns), blocks: largest(blocks) };
  }
}

function rowIn(rows: Map<string, ResultRow>, name: string): ResultRow {
  const row = rows.get(name) ?? { name, ...noResults() };
  rows.set(name, row);
  return row;
}
