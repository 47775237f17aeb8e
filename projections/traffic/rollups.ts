import { DEVICES } from '../../domain/api/analytics';

/** A value of `shown` is an hour and the version of the page that was on screen, like `14@230`. */
export type Dimension =
  'total' | 'shown' | 'device' | 'browser' | 'system' | 'country' | 'source' | 'referrer' | 'campaign';

/**
 * Three more kinds of row. `link` has a link's clicks of all time, in block 0. `clicked` has its clicks in
 * each second of an hour, with the day as its block: unlike a latest time, a count can be taken back.
 * `minutes` has the totals of each minute of an hour, also by day, so that a period can stop within a day.
 */
export type RowKind = Dimension | 'link' | 'clicked' | 'minutes';

export const DAYS_IN_BLOCK = 8;

/** One value of a dimension over one block of days. Values that a visitor can make up are rows, never keys. */
export interface Rollup {
  _id: string;
  block: number;
  value: string;
  cells: PackedCells;
  /** Clicks again, by `linkKey`. */
  links?: Record<string, PackedCells>;
}

/** JSON of `[cell, amount, cell, amount…]` in the order of the cells, without zeros. */
export type PackedCells = string;
export type Cells = Map<number, number>;

/**
 * What a cell counts. The slots after these count visitors by the days since they last came, with 0 for
 * never. A range's unique visitors are those whose previous day lies before it, which adds up across days.
 */
export const SLOTS = { views: 0, clicks: 1, visits: 2, bounces: 3, timedVisits: 4, visibleMs: 5 };
export const FIRST_VISITOR_SLOT = 6;
export const visitorSlot = (daysSince: number, isDaily = false) => FIRST_VISITOR_SLOT + 2 * daysSince + Number(isDaily);

/** The cells of one slot: a day of the block, and a visitor's device. */
export const CELLS_IN_SLOT = DAYS_IN_BLOCK * DEVICES.length;
export const cellOf = (slot: number, day: number, device: number) =>
  slot * CELLS_IN_SLOT + (day % DAYS_IN_BLOCK) * DEVICES.length + device;
export const MINUTES_IN_HOUR = 60;
/** In a row of `minutes`, a slot's cells are a minute of the hour and a device. */
export const minuteCellOf = (slot: number, minute: number, device: number) =>
  (slot * MINUTES_IN_HOUR + (minute % MINUTES_IN_HOUR)) * DEVICES.length + device;
export const blockOf = (day: number) => Math.floor(day / DAYS_IN_BLOCK);

/** In this order, a dimension's blocks are one range of the primary index. */
export const rowPrefix = (part: string, kind: RowKind, block: number) =>
  `${part}/${kind}/${String(block).padStart(6, '0')}`;

/** Prefixed, as a link's id may be a word such as `__proto__`. */
export const linkKey = (linkId: string) => `#${linkId}`;
export const linkIdOf = (key: string) => key.slice(1);

export function forEachCell(packed: PackedCells | undefined, visit: (cell: number, amount: number) => void): void {
  const numbers = packed ? (JSON.parse(packed) as number[]) : [];
  for (let at = 0; at < numbers.length; at += 2) visit(numbers[at] ?? 0, numbers[at + 1] ?? 0);
}

/** Gives an empty string if nothing is left, so that a row does not depend on whether something was once taken back. */
export function withChanges(packed: PackedCells | undefined, changes: Cells): PackedCells {
  const changed = [...changes.keys()].sort((a, b) => b - a);
  const numbers: number[] = [];
  const keep = (cell: number, amount: number) => amount !== 0 && numbers.push(cell, amount);
  const keepChangesBefore = (limit: number) => {
    for (let next = changed.at(-1); next !== undefined && next < limit; next = changed.at(-1))
      keep(next, changes.get(changed.pop() ?? 0) ?? 0);
  };
  forEachCell(packed, (cell, amount) => {
    keepChangesBefore(cell);
    keep(cell, amount + (changed.at(-1) === cell ? (changes.get(changed.pop() ?? 0) ?? 0) : 0));
  });
  keepChangesBefore(Infinity);
  return numbers.length > 0 ? JSON.stringify(numbers) : '';
}
