import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import type { EarlierPeriod } from '@domain/api/analytics';
import { spanOf } from '@domain/page/schedule';
import { addDays } from '@domain/traffic/period';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** Every zone's days begin on a quarter hour, so all instants of one share a day and an hour. */
export const QUARTER_MS = 15 * MINUTE_MS;

interface LocalTime {
  day: string;
  /** Hours since the day began, so that an hour which the clocks repeat stays two hours. */
  hour: number;
  hourStart: number;
}

const localTimes = new LRUCache<string, LocalTime>({ max: 20_000 });
const dayStarts = new LRUCache<string, number>({ max: 20_000 });

export function localTime(time: number, zone: string): LocalTime {
  const key = `${zone} ${Math.floor(time / QUARTER_MS)}`;
  let local = localTimes.get(key);
  if (!local) {
    const day = dayAt(time, zone);
    const hour = Math.floor((time - startOfDay(day, zone)) / HOUR_MS);
    localTimes.set(key, (local = { day, hour, hourStart: startOfDay(day, zone) + hour * HOUR_MS }));
  }
  return local;
}

/** Not always midnight, which some zones skip, and where they repeat it, the first of the two. */
export function startOfDay(day: string, zone: string): number {
  let start = dayStarts.get(`${zone} ${day}`);
  if (start === undefined) {
    start = DateTime.fromISO(day, { zone }).toMillis();
    if (dayAt(start - HOUR_MS, zone) === day) start -= HOUR_MS;
    dayStarts.set(`${zone} ${day}`, start);
  }
  return start;
}

export const endOfDay = (day: string, zone: string) => startOfDay(addDays(day, 1), zone);

/** In milliseconds, from its first up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

export function spanOfPeriod({ from, to, until }: EarlierPeriod, zone: string): Span {
  const end = until ? spanOf({ start: `${to}T${until}`, timezone: zone })[0] + MINUTE_MS : Infinity;
  return { from: startOfDay(from, zone), to: Math.min(end, endOfDay(to, zone)) };
}

/** What the clocks showed, from 0 to 23. Asking the zone is slow, and only matters on a day when they change. */
export function clockHour(time: number, day: Span, zone: string): number {
  return day.to - day.from === 24 * HOUR_MS
    ? Math.floor((time - day.from) / HOUR_MS)
    : DateTime.fromMillis(time, { zone }).hour;
}

export const withOffset = (time: number, zone: string) =>
  DateTime.fromMillis(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");

const dayAt = (time: number, zone: string) => DateTime.fromMillis(time, { zone }).toFormat('yyyy-MM-dd');
