import { isRecord } from '../../../domain/fields';
import { checkEntryCount } from '../../../domain/import/incoming';

// Other products' files promise nothing of their shape, so every value is asked for leniently.

export type Loose = Record<string, unknown>;

export const looseOf = (value: unknown): Loose => (isRecord(value) ? value : {});

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value.trim() : typeof value === 'number' ? String(value) : '';

/** In the order of a numeric field, where they have one. */
export function rowsOf(value: unknown, orderBy: string): Loose[] {
  const rows = Array.isArray(value) ? value.filter(isRecord) : [];
  checkEntryCount(rows.length);
  return rows.sort((a, b) => (Number(a[orderBy]) || 0) - (Number(b[orderBy]) || 0));
}
