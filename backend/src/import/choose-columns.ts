import { unreadable } from '../../../domain/import/incoming';
import { columnNamed, type Column } from './column-names';
import { addressScore } from './link-lines';

export type Row = string[];

/** What follows a comma in an address such as `maps.example/@48.8,2.3,15z` is no title. */
export const isTail = (cell: string) => !/\s/.test(cell) && /^[\d-]|[=&/]/.test(cell);

export function widestRow(rows: Row[]): number {
  const widths = rows.filter((row) => row.some(addressScore)).map((row) => row.length);
  // One long row among several is more likely an address with the separator in it.
  const [widest = 0, next = widest] = widths.sort((a, b) => b - a);
  return next < widest &&
    rows.some((row) => row.length === widest && isTail(row[next] ?? '') && addressScore(row[next - 1] ?? ''))
    ? next
    : widest;
}

export type Columns = Partial<Record<Column, number>> & { url: number };

/** By the header where there is one, and else by what the cells hold. */
export function chooseColumns(header: Row | undefined, body: Row[]): Columns {
  const indexes = Array.from({ length: header?.length ?? Math.min(widestRow(body), 100) }, (_, index) => index);
  const named = (column: Column) => indexes.filter((index) => columnNamed(header?.[index] ?? '') === column);
  const nameOf = (index: number) => (header?.[index] ? `“${header[index]}”` : String(index + 1));
  const ambiguous = (what: string, [a = 0, b = 0]: number[]) =>
    unreadable(
      `Columns ${nameOf(a)} and ${nameOf(b)} could both be the ${what}. Head the right one "${what}", and no other.`,
    );

  const exact = named('url').filter((index) => header?.[index]?.toLowerCase() === 'url');
  const candidates = [exact, named('url'), indexes].find((list) => list.length > 0) ?? [];
  const scores = candidates.map((index) => body.reduce((sum, row) => sum + addressScore(row[index] ?? ''), 0));
  const best = candidates.filter((_, at) => scores[at] === Math.max(...scores));
  const [url] = best;
  if (url === undefined || (!Math.max(...scores) && candidates === indexes))
    throw unreadable('No column of that table holds addresses');
  if (best.length > 1) throw ambiguous('url', best);
  if (
    named('title').length > 1 &&
    header?.[named('title')[0] ?? 0]?.toLowerCase() === header?.[named('title')[1] ?? 0]?.toLowerCase()
  )
    throw ambiguous('title', named('title'));

  const data = body.filter((row) => addressScore(row[url] ?? ''));
  const isWords = (index: number) =>
    index !== url && data.some((row) => /[^\d\s.,:/-]/.test(row[index] ?? '') && addressScore(row[index] ?? '') < 2);
  if (!header) {
    const [title, description] = indexes.filter(isWords);
    return { url, title, description };
  }
  const unnamed = indexes.filter((index) => !columnNamed(header[index] ?? ''));
  const titles = named('title').sort(
    (a, b) => Number(/title/i.test(header[b] ?? '')) - Number(/title/i.test(header[a] ?? '')),
  );
  return {
    url,
    title: titles[0] ?? [...named('url'), ...unnamed].find(isWords),
    description: named('description')[0],
    isActive: named('isActive')[0],
    isHidden: named('isHidden')[0],
  };
}
