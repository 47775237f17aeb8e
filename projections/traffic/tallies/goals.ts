import type { Explained } from '@domain/api/explanation';
import { valuesOf } from '../classify/hit';
import type { VisitTable } from '../scan/visit-table';

const TYPES = { clicks: 'click', signups: 'signup', enquiries: 'enquiry', sales: 'sale' } as const;

/** For each of a table's actions, its link or block if it is of that type. */
export const goalsIn = ({ actions }: VisitTable, of: Explained) =>
  actions.map((label) => {
    const { type, linkId } = valuesOf('action', label);
    return type === TYPES[of] ? linkId : null;
  });

/** Gives the function that reads one value from labels, and parses each of them once. */
export function readerOf(column: 'who' | 'arrival', name: 'device' | 'referrer'): (label: string) => string {
  const known = new Map<string, string>();
  return (label) => {
    let value = known.get(label);
    if (value === undefined) known.set(label, (value = valuesOf(column, label)[name] ?? ''));
    return value;
  };
}
