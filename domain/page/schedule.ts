import { dayExists, type FieldRule, isRecord, parseFields, text, tryJson } from '../fields';
import type { Message } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { parseTimeZone } from './profile';

/** Times are like `2025-06-01T18:00` on the clocks of `timezone`, or have their own offset. A bare date is that whole day. */
export interface Schedule {
  start?: string;
  end?: string;
  timezone: string;
}

type ScheduleState = 'scheduled' | 'showing' | 'expired';

const DAY_MS = 24 * 60 * 60_000;
const TIME =
  /^(2\d{3}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?)(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?)?$/;

const refuse = (reason: Message) => invalid('schedule_invalid', reason);

const time: FieldRule<string> = (value, name) => {
  if (value === null || value === undefined || value === '') return '';
  const date = typeof value === 'string' ? TIME.exec(value)?.[1] : undefined;
  if (!date || !dayExists(date)) throw refuse(msg.mustBeTime({ name }));
  return value as string;
};

/** Takes an object, or its JSON. One without a start or an end is no schedule. */
export function parseSchedule(input: unknown): Schedule | null {
  const value = typeof input === 'string' ? tryJson(input) : input;
  if (value === null) return null;
  if (!isRecord(value)) throw refuse(msg.scheduleInvalid());
  const { start, end, timezone } = parseFields<Schedule>(
    value,
    { start: time, end: time, timezone: text },
    'scheduling.',
  );
  if (!timezone) throw refuse(msg.scheduleNeedsZone());
  const schedule = { ...(start && { start }), ...(end && { end }), timezone: parseTimeZone(timezone) };
  const [from, to] = spanOf(schedule);
  if (from >= to) throw refuse(msg.endBeforeStart());
  return start || end ? schedule : null;
}

/** One moment. A bare date is its first. */
export function parseMoment(written: string, name: string, zone: string): number {
  if (!time(written, name)) throw refuse(msg.mustBeTime({ name }));
  return instantOf(written, zone, 0);
}

/** From when, included, until when, excluded. */
type Span = readonly [from: number, to: number];

const ALWAYS: Span = [-Infinity, Infinity];
/** Looking up a zone's offset is slow, and every edit asks about every block. */
const spans = new WeakMap<Schedule, Span>();

export function spanOf(schedule: Schedule | null | undefined): Span {
  if (!schedule) return ALWAYS;
  let span = spans.get(schedule);
  if (!span) {
    const { start, end, timezone } = schedule;
    span = [start ? instantOf(start, timezone, 0) : -Infinity, end ? instantOf(end, timezone, DAY_MS) : Infinity];
    spans.set(schedule, span);
  }
  return span;
}

export function stateAt(schedule: Schedule | null | undefined, now: number): ScheduleState {
  const [from, to] = spanOf(schedule);
  return now < from ? 'scheduled' : now < to ? 'showing' : 'expired';
}

/** The latest moment up to `now` at which something came or went, and the next one. */
export function boundariesAround(schedules: Schedule[], now: number): { since: number; until: number } {
  const moments = schedules.flatMap((schedule) => spanOf(schedule));
  return {
    since: Math.max(0, ...moments.filter((moment) => moment <= now)),
    until: Math.min(...moments.filter((moment) => moment > now)),
  };
}

/** A time that the clocks repeat means its first occurrence, and one that they skip moves forward with them. */
function instantOf(written: string, zone: string, addToBareDate: number): number {
  const [, date, clock, offset] = TIME.exec(written) ?? [];
  const shown = Date.parse(`${date}T${clock ?? '00:00'}${offset ?? 'Z'}`) + (clock ? 0 : addToBareDate);
  if (offset) return shown;
  const [early, late] = [shown - offsetAt(shown - DAY_MS, zone), shown - offsetAt(shown + DAY_MS, zone)];
  const fits = (instant: number) => instant + offsetAt(instant, zone) === shown;
  return early === late || fits(early) || !fits(late) ? early : late;
}

/** What a zone's clocks show, like `2025-06-01T18:00`. */
export const clockTime = (instant: number, zone: string) =>
  new Date(instant + offsetAt(instant, zone)).toISOString().slice(0, 16);

export const dayAt = (instant: number, zone: string) => clockTime(instant, zone).slice(0, 10);

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetAt(instant: number, timeZone: string): number {
  const format =
    offsetFormats.get(timeZone.toLowerCase()) ??
    new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone.toLowerCase(), format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
