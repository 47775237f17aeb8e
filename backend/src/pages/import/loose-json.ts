import { stripVTControlCharacters } from 'node:util';
import { isRecord } from '@domain/fields';
import { checkEntryCount, unreadable } from '@domain/import/incoming';
import { msg } from '@domain/messages/import.generated';

// Other products' files promise nothing of their shape, so every value is asked for leniently.

export type Loose = Record<string, unknown>;

/** Each takes some 50 bytes once parsed, and parsing cannot be stopped halfway. */
const MAX_VALUES = 500_000;

export function parseJson(text: string): unknown {
  const marks = /[[{,]/g;
  for (let count = 0; marks.test(text); count++) if (count > MAX_VALUES) throw unreadable(msg.tooMuchData());
  try {
    return JSON.parse(text);
  } catch {
    throw unreadable(msg.jsonDamaged());
  }
}

export const looseOf = (value: unknown): Loose => (isRecord(value) ? value : {});

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? stripVTControlCharacters(value).trim() : typeof value === 'number' ? String(value) : '';

/** In the order of a numeric field, where they have one. */
export function rowsOf(value: unknown, orderBy: string): Loose[] {
  const rows = Array.isArray(value) ? value.filter(isRecord) : [];
  checkEntryCount(rows.length);
  return rows.sort((a, b) => (Number(a[orderBy]) || 0) - (Number(b[orderBy]) || 0));
}
