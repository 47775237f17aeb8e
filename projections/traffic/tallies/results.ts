import { addResult, noResults, type ResultRow } from '@domain/traffic/results';
import type { Span } from '../calendar';
import { valuesOf } from '../classify/hit';
import type { VisitTable } from '../scan/visit-table';
import { MAX_ROWS } from './breakdowns';
import { type Criteria, resultFilter } from './selection';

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

  add({ results, hits, actions }: VisitTable, criteria: Criteria, { from, to }: Span, asOf: number): void {
    const passes = resultFilter(criteria);
    for (const { hit, who, arrival, isReturning } of results) {
      const time = hits.time[hit]!;
      if (time < from || time >= to || time > asOf) continue;
      const { type, linkId, amount, currency } = valuesOf('action', actions.texts[hits.action[hit]!]!);
      const came = valuesOf('arrival', arrival);
      const visitor = isReturning ? 'returning' : 'new';
      if (type === 'view' || type === 'click' || type === 'leave') continue;
      if (!passes({ ...valuesOf('who', who), ...came, visitor, linkId })) continue;
      const { referrers, campaigns, blocks } = this.rows;
      const rows = [rowIn(referrers, came.referrer!), rowIn(campaigns, came.campaign!), rowIn(blocks, linkId!)];
      for (const counts of [this.totals, ...rows])
        addResult(counts, { result: type, amount: amount ?? 0, currency: currency ?? undefined });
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
