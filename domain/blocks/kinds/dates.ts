import { dayExists, invalidField, isRecord, oneOf, parseFields, text } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { invalid, withContext } from '@domain/refusal';
import type { BlockBase, Kind, Rules } from '../kind';
import { calendarId, partId, uniqueIn } from '../parts';
import { listOf, MAX_TITLE_LENGTH, optionalAddress, optionalTitle, textOf, unlessEmpty } from '../rules';

export const MAX_DATES = 100;

/** UTC−12, where a day ends last. A date's place can be anywhere, so it stays until its day has ended here. */
export const LAST_TIME_ZONE = 'Etc/GMT+12';

export const DATE_STATUSES = ['onSale', 'soldOut', 'soon', 'free', 'cancelled'] as const;
export type DateStatus = (typeof DATE_STATUSES)[number];

export interface Appearance {
  /** Unique within its block. Its clicks go by this. */
  id: string;
  /** Like `2025-06-01`. */
  day: string;
  /** Like `20:00` on the clocks of the place, or empty. */
  time: string;
  place: string;
  venue: string;
  url: string;
  status: DateStatus;
}

export interface DatesBlock extends BlockBase<'dates'> {
  title: string;
  dates: Appearance[];
}

export const NEW_DATE: Appearance = { id: '', day: '', time: '', place: '', venue: '', url: '', status: 'onSale' };

/** A row that was added and left empty. */
export const isBlankDate = ({ day, time, place, venue, url }: Appearance) =>
  [day, time, place, venue, url].every((value: unknown) => typeof value === 'string' && !value.trim());

export const DATE_RULES: Rules<Appearance> = {
  id(value, name) {
    if (!/^[\w-]{0,20}$/.test(text(value, name))) throw invalidField(msg.mustBeShortId({ name }));
    return value as string;
  },
  day(value, name) {
    const day = text(value, name);
    if (!day) throw invalid('day_required', msg.dayRequired());
    if (!/^2\d{3}-\d\d-\d\d$/.test(day) || !dayExists(day)) throw invalid('day_invalid', msg.dayInvalid());
    return day;
  },
  time: unlessEmpty((time) => {
    if (!/^([01]\d|2[0-3]):[0-5]\d$/.test(time)) throw invalid('time_invalid', msg.timeInvalid());
    return time;
  }),
  place: textOf('place', msg.labelPlace(), MAX_TITLE_LENGTH, { required: true }),
  venue: textOf('venue', msg.labelVenue(), MAX_TITLE_LENGTH),
  url: optionalAddress,
  status: oneOf(DATE_STATUSES),
};

export const DATES: Kind<DatesBlock> = {
  noun: msg.nounDates,
  rank: 30,
  help:
    `dates is a list of up to ${MAX_DATES} {day: "2025-06-01", place, time?: "20:00", venue?, url?, status?, id?}. ` +
    `status is ${DATE_STATUSES.join(', ')}. Send a date's id back to keep its clicks.`,
  defaults: { title: '', dates: [] },
  rules: { title: optionalTitle, dates: parseDates },
  nameOf: ({ title }) => title || 'Dates',
  targetsOf: (block) =>
    block.dates.flatMap((date) => {
      const [title, isCancelled] = [`${date.place}, ${date.day}`, date.status === 'cancelled'];
      const tickets = {
        id: partId(block, date.id),
        title,
        url: date.url,
        isClosed: isCancelled || date.status === 'soldOut',
      };
      const calendar = { id: calendarId(block, date), title: `${title} · Calendar`, url: '', isClosed: isCancelled };
      return date.url ? [tickets, calendar] : [calendar];
    }),
  shownAt(block, { today }) {
    const dates = block.dates.filter(({ day }) => day >= today);
    return dates.length > 0 ? { ...block, dates } : undefined;
  },
  turningPoints: ({ dates }) => dates.map(({ day }) => ({ end: day, timezone: LAST_TIME_ZONE })),
};

function parseDates(value: unknown, name: string): Appearance[] {
  const dates = listOf(value, name, MAX_DATES).flatMap((item, index) =>
    withContext(msg.dateNumber({ position: index + 1 }), () => {
      if (!isRecord(item)) throw invalidField(msg.mustBeDate({ name: `${name}[${index}]` }));
      const date = { ...NEW_DATE, ...item };
      return isBlankDate(date) ? [] : [parseFields(date, DATE_RULES) as Appearance];
    }),
  );
  if (dates.length === 0) throw invalid('dates_required', msg.datesRequired());

  const given = dates.map(({ id }) => id).filter(Boolean);
  const taken = new Set(given);
  if (taken.size < given.length) throw invalid('id_taken', msg.dateIdTaken());
  return dates
    .map((date) => ({ ...date, id: date.id || uniqueIn(taken, date.day) }))
    .sort((a, b) => (a.day + a.time).localeCompare(b.day + b.time));
}
