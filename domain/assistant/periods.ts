import type { Period, ReportQuery } from '../api/analytics';
import { dayExists } from '../fields';
import { msg } from '../messages/assistant.generated';
import { intl } from '../messages/formats';
import type { Message } from '../messages/message';
import { addDays, DAYS_IN, dayNumber, lastDays, monthOf } from '../traffic/period';
import { WEEKDAYS } from '../traffic/tables';
import type { Words } from './words';

/** The days that a question is about. */
export interface AskedPeriod {
  query: ReportQuery;
  /** Ends a sentence, like "in the last 7 days". */
  words: Message;
  /** Its first day, where the question names one. */
  from?: string;
  /** Given by its two ends, like "from Monday to Friday". */
  isRange?: true;
}

export const USUAL_PERIOD: AskedPeriod = { query: { range: 'month' }, words: msg.inLastDays({ days: 30 }) };
const ALL_TIME: AskedPeriod = { query: { range: 'all' }, words: msg.soFar() };

const WEEKDAY_WORDS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MOST_DAYS = 3650;

export const NUMBER = `\\d{1,4}|${NUMBERS.join('|')}`;
export const numberIn = (word = 'one') => NUMBERS.indexOf(word === 'a' ? 'one' : word) + 1 || Number(word);

const MONTH = `(${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)`;
const DATE = '(?:the )?(\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = '(?: (?:of )?(20\\d\\d|this year|last year))?';

/** From 0 for Monday. Day 0 of the calendar was a Thursday. */
export const weekdayOf = (day: string) => (dayNumber(day) + 3) % 7;

export const daysInWords = ({ from, to }: Period) => intl.days(from, to);
export const dayInWords = (day: string) => msg.day({ weekday: WEEKDAYS[weekdayOf(day)] ?? '', date: intl.days(day) });

type Span = Period & Partial<Pick<AskedPeriod, 'query' | 'words' | 'isRange'>>;

/** A phrase that names days. A weekday, or a date without a year, comes round every `cycle` days. */
interface DayPhrase {
  cycle?: number;
  /** The latest that begins by that day. Undefined if there is no such day. */
  latestBy(day: string): Span | undefined;
}

const fixed = (span?: Span): DayPhrase => ({ latestBy: () => span });
const oneDay = (day: string, words?: Message): Span => ({ from: day, to: day, words });
const isRealDay = (day: string) => /^20/.test(day) && dayExists(day);
const twoDigits = (value: number | string) => String(value).padStart(2, '0');

function calendarMonth(month: string): Span {
  return { ...monthOf(month), query: { month }, words: msg.inMonth({ month: intl.month(month) }) };
}

/** Longer phrases come before those that they contain. */
function phrasesOn(today: string): [pattern: string, read: (...groups: (string | undefined)[]) => DayPhrase][] {
  const thisYear = Number(today.slice(0, 4));
  const monday = addDays(today, -weekdayOf(today));
  const yearIn = (text: string) => ({ 'this year': thisYear, 'last year': thisYear - 1 })[text] ?? Number(text);
  const wholeYear = (year: number) =>
    fixed({ from: `${year}-01-01`, to: `${year}-12-31`, words: msg.inYear({ year }) });

  function inYear(monthName = '', year: string | undefined, spanIn: (month: string) => Span | undefined): DayPhrase {
    const number = twoDigits(MONTHS.findIndex((name) => name.startsWith(monthName)) + 1);
    if (year) return fixed(spanIn(`${yearIn(year)}-${number}`));
    const latestBy = (day: string) =>
      [0, 1]
        .map((back) => spanIn(`${Number(day.slice(0, 4)) - back}-${number}`))
        .find((span) => span && span.from <= day);
    return { cycle: 365, latestBy };
  }
  const dates = (month?: string, first = '', last = first, year?: string) =>
    inYear(month, year, (inMonth) => {
      const [from, to] = [`${inMonth}-${twoDigits(first)}`, `${inMonth}-${twoDigits(last)}`];
      return isRealDay(from) && isRealDay(to) ? { from, to } : undefined;
    });
  function recent(count?: string, unit = ''): DayPhrase {
    const days = numberIn(count) * (unit === 'day' ? 1 : DAYS_IN[unit as keyof typeof DAYS_IN]);
    if (days < 2 || days > MOST_DAYS) return fixed();
    const range = (['week', 'month', 'quarter', 'year'] as const).find((name) => DAYS_IN[name] === days);
    return fixed({ ...lastDays(days, today), query: range && { range }, words: msg.inLastDays({ days }) });
  }
  function weekday(which?: string, name = ''): DayPhrase {
    const index = WEEKDAY_WORDS.indexOf(name);
    const latestBy = (day: string) => oneDay(addDays(day, -((weekdayOf(day) - index + 7) % 7)));
    if (which === 'this') return fixed(oneDay(addDays(monday, index)));
    return which ? fixed(latestBy(addDays(today, -1))) : { cycle: 7, latestBy };
  }
  function weekend(which?: string): DayPhrase {
    const isThisOne = which === 'this' || (which === 'the' && weekdayOf(today) >= 5);
    return fixed({ from: addDays(monday, isThisOne ? 5 : -2), to: addDays(monday, isThisOne ? 6 : -1) });
  }
  const UNIT = '(day|week|month|quarter|year)s?';

  return [
    ['(\\d{4}-\\d\\d-\\d\\d)', (day = '') => fixed(isRealDay(day) ? oneDay(day) : undefined)],
    ['(20\\d\\d-(?:0[1-9]|1[0-2]))', (month = '') => fixed(calendarMonth(month))],
    [
      `(?:from )?${MONTH} ${DATE} (?:to|until|through) ${DATE}(?! (?:of )?${MONTH} )${YEAR}`,
      (month, first, last, _next, year) => dates(month, first, last, year),
    ],
    [
      `(?:from )?(?<!${MONTH} )${DATE} (?:to|until|through) ${DATE} (?:of )?${MONTH}${YEAR}`,
      (_earlier, first, last, month, year) => dates(month, first, last, year),
    ],
    [`${MONTH} ${DATE}${YEAR}`, (month, date, year) => dates(month, date, date, year)],
    [`${DATE} (?:of )?${MONTH}${YEAR}`, (date, month, year) => dates(month, date, date, year)],
    [`last ${MONTH}`, (month) => fixed(inYear(month, undefined, calendarMonth).latestBy(monthOf(today, -1).to))],
    [`this ${MONTH}`, (month) => inYear(month, 'this year', calendarMonth)],
    [`(?!may (?:i|we) )${MONTH}${YEAR}`, (month, year) => inYear(month, year, calendarMonth)],
    ['(?:the )?day before yesterday', () => fixed(oneDay(addDays(today, -2)))],
    [
      `(${NUMBER}|a) days? ago`,
      (count) => fixed(numberIn(count) <= MOST_DAYS ? oneDay(addDays(today, -numberIn(count))) : undefined),
    ],
    ['yesterday', () => fixed(oneDay(addDays(today, -1), msg.yesterday()))],
    ['today', () => fixed({ ...oneDay(today, msg.today()), query: { range: 'today' } })],
    [`(?:(last|this) )?(${WEEKDAY_WORDS.join('|')})`, weekday],
    ['(last|this|the) weekend', weekend],
    ['(?:the )?week before last', () => fixed({ from: addDays(monday, -14), to: addDays(monday, -8) })],
    ['(?:the )?month before last', () => fixed(calendarMonth(monthOf(today, -2).from.slice(0, 7)))],
    [`(?:the )?(?:last|past) (${NUMBER}) ${UNIT}`, recent],
    [`(?:the last|(?:the |this )?past) ${UNIT}`, (unit) => recent('one', unit)],
    ['this week', () => fixed({ from: monday, to: today, words: msg.thisWeek() })],
    ['last week', () => fixed({ from: addDays(monday, -7), to: addDays(monday, -1), words: msg.lastWeek() })],
    ['this month', () => fixed({ ...monthOf(today), query: { range: 'thisMonth' }, words: msg.thisMonth() })],
    ['last month', () => fixed({ ...monthOf(today, -1), query: { range: 'lastMonth' }, words: msg.lastMonth() })],
    ['year to date|ytd', () => wholeYear(thisYear)],
    ['(this year|last year|20\\d\\d)', (year = '') => wholeYear(yearIn(year))],
  ];
}

/** The end that comes round is placed by the other: "Monday to Friday" is within one week. */
function spanBetween(first: DayPhrase, last: DayPhrase, today: string): Span | undefined {
  const from = first.latestBy(last.cycle ? today : (last.latestBy(today)?.to ?? today))?.from;
  const to = from && last.latestBy(addDays(from, (last.cycle ?? 1) - 1))?.to;
  return from && to ? { from, to, isRange: true } : undefined;
}

function toAsked({ from, to: end, query, words, isRange }: Span, today: string): AskedPeriod {
  const to = from <= today && end > today ? today : end;
  const named = from === to ? msg.onDay({ day: dayInWords(from) }) : msg.inDays({ days: daysInWords({ from, to }) });
  return { query: query ?? { from, to }, words: words ?? named, from, isRange };
}

/** Takes every period out of a question, in the order asked. One that does not exist, such as February 30, stays unread. */
export function takePeriods(words: Words, today: string): AskedPeriod[] {
  const phrases: DayPhrase[] = [];
  const keep = (phrase: DayPhrase) => {
    const span = phrase.latestBy(today);
    return span && span.from <= span.to ? `days${phrases.push(phrase) - 1}` : undefined;
  };
  for (const [pattern, read] of phrasesOn(today)) words.replace(pattern, ({ groups }) => keep(read(...groups)));

  const DAYS = '<days(\\d+)>';
  const phraseAt = (index?: string) => phrases[Number(index)] ?? fixed();
  const untilToday = fixed(oneDay(today));
  const ranges = [
    `since ${DAYS}`,
    // But "from Monday on phones" is about Monday.
    `from ${DAYS} (?:onwards?|on(?= $| (?:on|in|from|for|did|do|have|has|were|was|and|vs) ))`,
    `between ${DAYS} and ${DAYS}`,
    `(?:from )?${DAYS} (?:until|till|through) ${DAYS}`,
  ];
  // In "compare Monday to Friday", they are two periods.
  if (!words.has('compare')) ranges.push(`(?:from )?${DAYS} to ${DAYS}`);
  for (const pattern of ranges)
    words.replace(pattern, ({ groups: [first, last] }) =>
      keep(fixed(spanBetween(phraseAt(first), last ? phraseAt(last) : untilToday, today))),
    );

  const periods: AskedPeriod[] = [];
  words.replace(`${DAYS}|all time|ever|lifetime`, ({ groups: [index] }) => {
    const span = index === undefined ? undefined : phraseAt(index).latestBy(today);
    periods.push(span ? toAsked(span, today) : ALL_TIME);
    return 'period';
  });
  const isTotal = words.take('so far|overall|in total|altogether');
  return periods.length === 0 && isTotal ? [ALL_TIME] : periods;
}
