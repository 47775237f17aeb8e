import { blockIdOf } from '@domain/blocks/parts';
import { dimensionsIn, type FilterName } from '@domain/traffic/dimensions';
import { valuesOf } from '../classify/hit';
import { DID, type VisitTable } from '../scan/visit-table';

/** For each filter that is set, the values that it accepts. A block's id stands for all of its parts. */
export type Criteria = Partial<Record<FilterName, string[]>>;

/** What filters keep of a table, as a 1 or a 0 for each visit and for each action. */
export interface Selection {
  visits: Uint8Array;
  actions: Uint8Array;
  /** The filters whose value occurs in the table, whatever the others keep. */
  found: Set<FilterName>;
}

export function select(table: VisitTable, criteria: Criteria): Selection {
  const { hits, visits, visitCount } = table;
  const found = new Set<FilterName>();

  function matching(column: 'who' | 'arrival' | 'action', labels: string[], names: FilterName[]): Uint8Array {
    const kept = new Uint8Array(labels.length).fill(1);
    const tests = names.flatMap((name) => (criteria[name] ? { name, accepts: testFor(name, criteria[name]) } : []));
    if (tests.length === 0) return kept;
    for (const [index, label] of labels.entries()) {
      const values: Partial<Record<FilterName, string | null>> = valuesOf(column, label);
      for (const { name, accepts } of tests) {
        if (accepts(values[name] ?? '')) found.add(name);
        else kept[index] = 0;
      }
    }
    return kept;
  }
  const whos = matching('who', table.whos.texts, dimensionsIn('who'));
  const arrivals = matching('arrival', table.arrivals.texts, dimensionsIn('arrival'));
  const actions = matching('action', table.actions.texts, ['linkId']);

  const [visitor] = criteria.visitor ?? [];
  const kept = new Uint8Array(visitCount + 1);
  for (let visit = 1; visit <= visitCount; visit++) {
    if (visitor && (visitor === 'returning') !== Boolean(hits.did[visits.firstHit[visit]!]! & DID.comeBack)) continue;
    kept[visit] = whos[visits.who[visit]!]! & arrivals[visits.arrival[visit]!]!;
  }
  return { visits: kept, actions, found };
}

/** A result is judged by its own values. */
export function resultFilter(criteria: Criteria): (values: Partial<Record<FilterName, string | null>>) => boolean {
  const tests = (Object.entries(criteria) as [FilterName, string[]][]).map(([name, accepted]) => ({
    name,
    accepts: testFor(name, accepted),
  }));
  return (values) => tests.every(({ name, accepts }) => accepts(values[name] ?? ''));
}

function testFor(name: FilterName, accepted: string[]): (value: string) => boolean {
  if (name === 'linkId') return (id) => accepted.includes(id) || accepted.includes(blockIdOf(id));
  // Campaigns that differ only in letter case are different rows.
  if (name === 'campaign') return (value) => accepted.includes(value);
  const lowered = accepted.map((value) => value.toLowerCase());
  return (value) => lowered.includes(value.toLowerCase());
}
