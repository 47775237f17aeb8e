import type { ReportQuery } from '../api/analytics';
import { addDays, DAYS_IN, lastDays } from '../traffic/period';

/** The first that matches is the topic, so the narrow ones come before the broad. */
const TOPICS = [
  ['seo', /\bseo\b|search (result|listing)|(show|showing) up (in|on) (search|google)/],
  [
    'bio',
    /(?<!\b(links?|views?|visit\w*|click\w*|stats|statistics)\b.*)\b(bios?|biography|about me)\b(?! (link|page))/,
  ],
  ['links', /\b(suggest\w*|recommend|add|missing)\b.*\blinks?\b|\blinks?\b.*\b(suggest\w*|recommend|add|missing)\b/],
  ['countries', /countr(y|ies)|geograph|location|\bwhere\b.*\b(live|based|located|world)\b/],
  ['campaigns', /campaign|\butm/],
  ['browsers', /browser/],
  ['systems', /operating system|\b(android|ios|windows)\b/],
  ['devices', /device|\b(i?phones?|mobile|desktop|tablets?)\b/],
  ['sources', /\b(sources?|sends?|sent|brings?|brought|platforms?)\b|referr|\b(find|finds|finding|found) (me|my)\b/],
  [
    'sources',
    /\b(where|visit\w*|views|clicks|traffic|people|comes?|coming|came)\b.*\bfrom\b(?! (the |this |last |today|yesterday|\d))/,
  ],
  ['busiestTime', /busiest|\b(best|which|what) (day|time|hour)\b|\bwhen\b.*\b(visit|view|click)/],
  ['worstLink', /\b(worst|least|fewest|lowest|weakest|nobody|no one|unpopular|underperform\w*)\b/],
  ['bestLink', /\b(best|top|most|highest|popular|favou?rite|winning)\b.*\b(links?|click\w*|perform\w*)\b/],
  [
    'bestLink',
    /\b(links?|click\w*|did|perform\w*)\b.*\b(best|top|most|popular|won)\b|\b(links|(which|what) link)\b.*\b(well|perform|doing|click)/,
  ],
  [
    'statistics',
    /analytic|statistic|insight|\b(stats?|(page)?views?|viewed|visit\w*|click\w*|traffic|bounce|ctr|numbers|perform\w*|people)\b/,
  ],
  ['statistics', /\bhow\b.*\b(doing|going|did)\b/],
  ['links', /link|suggest/],
] as const;

export type Topic = (typeof TOPICS)[number][0];

/** `text` is in lower case. A title such as "Best phone cases" says nothing of the topic. */
export function topicOf(text: string, titles: string[]): Topic | undefined {
  const phrases = titles.filter((title) => title.includes(' '));
  const rest = phrases.reduce((left, title) => left.replace(title.toLowerCase(), ''), text);
  return TOPICS.find(([, pattern]) => pattern.test(rest))?.[0];
}

/** The days that a question is about, and how a reply names them. */
export interface AskedPeriod {
  query: ReportQuery;
  words: string;
}

export const USUAL_PERIOD: AskedPeriod = { query: { range: 'month' }, words: 'in the last 30 days' };

const DAYS_IN_UNIT = { day: 1, ...DAYS_IN };
const MOST_DAYS = 3650;
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const LAST_UNITS = new RegExp(`\\b(?:(\\d+|${NUMBERS.join('|')})[ -])?(day|week|month|quarter|year)(s|ly)?\\b`, 'g');

const nameOf = (date: string, part: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString('en', { ...part, timeZone: 'UTC' });

/** As on the Analytics screen, a week is the 7 days up to today and a month is 30. Replies say so. */
export function periodIn(text: string, today: string): AskedPeriod | undefined {
  const oneDay = (day: string, words: string) => ({ query: { from: day, to: day }, words });
  if (/\b(today|tonight|this (morning|afternoon|evening))/.test(text))
    return { query: { range: 'today' }, words: 'today' };
  if (/\b(yesterday|last night)/.test(text)) return oneDay(addDays(today, -1), 'yesterday');
  if (/\b(all[ -]time|ever|overall|in total|lifetime)\b/.test(text))
    return { query: { range: 'all' }, words: 'so far' };

  for (const [, number = '1', unit] of text.matchAll(LAST_UNITS)) {
    const count = NUMBERS.indexOf(number) + 1 || Number(number);
    const days = Math.min(count * DAYS_IN_UNIT[unit as keyof typeof DAYS_IN_UNIT], MOST_DAYS);
    if (days > 1) return { query: lastDays(days, today), words: `in the last ${days} days` };
  }

  // Backwards from today, so that a weekday or a month means the latest one.
  for (let day = today, back = 0; back < DAYS_IN.week; day = addDays(today, -++back)) {
    const weekday = nameOf(day, { weekday: 'long' });
    if (text.includes(weekday.toLowerCase()))
      return oneDay(day, `on ${weekday}, ${nameOf(day, { dateStyle: 'medium' })}`);
  }
  for (let to = today, back = 0; back < 12; back++) {
    const from = `${to.slice(0, 8)}01`;
    const month = nameOf(to, { month: 'long' });
    if (new RegExp(`\\b(in|for|during|of|last|this) ${month}\\b`, 'i').test(text))
      return { query: { from, to }, words: `in ${month} ${to.slice(0, 4)}` };
    to = addDays(from, -1);
  }
  return undefined;
}

/** Whether the text has these words, whole. */
export function mentions(text: string, name: string): boolean {
  const words = (of: string) =>
    of
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join(' ');
  const wanted = words(name);
  return wanted !== undefined && ` ${words(text)} `.includes(` ${wanted} `);
}
