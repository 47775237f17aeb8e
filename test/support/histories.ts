import fc from 'fast-check';
import { PHONE } from './client';
import { shift } from './recount';
import { DESKTOP, trafficEvent } from './traffic';

// Random traffic with the labels that it should get, and random questions about it.

export const MINUTE = 60_000;

/** A zone, and a moment near which its clocks change or its day turns. */
export const SETTINGS = [
  ['America/Toronto', '2024-03-10T07:00Z'],
  ['Europe/Berlin', '2024-10-27T01:00Z'],
  ['America/Santiago', '2024-09-08T04:00Z'], // Skips midnight.
  ['America/Havana', '2024-11-03T05:00Z'], // Has midnight twice.
  ['Australia/Lord_Howe', '2024-10-05T15:30Z'], // Moves by half an hour.
  ['Asia/Kolkata', '2024-02-28T18:30Z'],
  ['Asia/Kathmandu', '2024-12-31T18:15Z'],
  ['America/St_Johns', '2024-11-03T04:30Z'],
  ['Pacific/Kiritimati', '2024-06-01T10:00Z'],
];

const CLIENTS = [
  { userAgent: PHONE, device: 'mobile', browser: 'Safari', system: 'iOS' },
  { userAgent: DESKTOP, device: 'desktop', browser: 'Firefox', system: 'Windows' },
  { userAgent: PHONE.replace('iPhone; CPU iPhone', 'iPad; CPU'), device: 'tablet', browser: 'Safari', system: 'iOS' },
];
const ARRIVALS = [
  { facts: {}, source: 'direct', referrer: 'Direct', campaign: '(none)' },
  { facts: { referrerHost: 'l.instagram.com' }, source: 'social', referrer: 'Instagram', campaign: '(none)' },
  {
    facts: { utm: { source: 'IG', campaign: 'a/$b.c', medium: 'Story' } },
    source: 'social',
    referrer: 'Instagram',
    campaign: 'a/$b.c',
    medium: 'Story',
  },
  { facts: { referrerHost: 'www.google.de' }, source: 'search', referrer: 'Google', campaign: '(none)' },
  {
    facts: { referrerHost: 'blog.example', utm: { campaign: 'été', medium: 'story', content: 'top' } },
    medium: 'story',
    content: 'top',
    source: 'referral',
    referrer: 'blog.example',
    campaign: 'été',
  },
].map((arrival) => ({ medium: '(none)', content: '(none)', ...arrival }));
const LINKS = ['shop', 'tour', 'gone'];
const TYPES = { view: 'PageViewed', click: 'LinkClicked', leave: 'PageLeft' };

// Whole days apart, then hours, then minutes around the 30-minute gap, then a millisecond either way.
export const offset = fc
  .tuple(
    fc.constantFrom(0, 0, 0, -1, 1, -2, 3),
    fc.constantFrom(0, 0, 0, -1, -5),
    fc.constantFrom(-60, -30, -15, 0, 10, 30, 45),
    fc.constantFrom(0, 0, -1, 1),
  )
  .map(([days, hours, minutes, ms]) => ((days * 24 + hours) * 60 + minutes) * MINUTE + ms);

export const report = fc.record({
  offset,
  visitor: fc.constantFrom('ann', 'ann', 'bo', 'cy', 'daily'),
  type: fc.constantFrom('view', 'view', 'click', 'leave'),
  client: fc.constantFrom(...CLIENTS),
  arrival: fc.constantFrom(...ARRIVALS),
  country: fc.constantFrom('DE', 'BR', 'XX'),
  link: fc.constantFrom(...LINKS),
  viewId: fc.constantFrom(undefined, 'first', 'second'),
  visibleMs: fc.constantFrom(undefined, 3000, 5000, 5001, 42_000, 90_000),
  isBot: fc.constantFrom(false, false, false, false, false, true),
  /** When copies of it arrived. */
  resends: fc.array(offset, { maxLength: 2 }),
});

const sometimes = (...values) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, { arbitrary: fc.constantFrom(...values), weight: 1 });

/** Days counted from a setting's moment, and about two filters. */
export const question = fc.record({
  start: fc.integer({ min: -3, max: 2 }),
  days: fc.constantFrom(1, 1, 2, 3, 6),
  device: sometimes('mobile', 'desktop', 'tablet'),
  browser: sometimes('Safari', 'Firefox'),
  system: sometimes('iOS', 'Windows'),
  country: sometimes('DE', 'XX'),
  source: sometimes('social', 'direct'),
  referrer: sometimes('Instagram', 'blog.example'),
  campaign: sometimes('(none)', 'a/$b.c', 'été'),
  medium: fc.oneof(fc.constant(undefined), sometimes('Story', 'story')),
  content: fc.oneof(fc.constant(undefined), sometimes('top', '(none)')),
  visitor: sometimes('new', 'returning'),
  linkId: sometimes(...LINKS),
});

export function queryOf(moment, { start, days, ...filters }) {
  const from = shift(moment.slice(0, 10), start);
  return { from, to: shift(from, days - 1), ...JSON.parse(JSON.stringify(filters)) };
}

export function historyOf(moment, reports, arrivalOrder = undefined) {
  const events = reports.flatMap(({ client, arrival, link, resends, ...rest }, index) =>
    [rest.offset, ...resends].map((at) => ({
      ...rest,
      ...client,
      ...arrival,
      id: `00000000-0000-4000-8000-${String((index * 7919) % 100_003).padStart(12, '0')}`,
      time: Date.parse(moment) + at,
      isDaily: rest.visitor === 'daily',
      linkId: rest.type === 'click' ? link : undefined,
    })),
  );
  const rank = new Map(events.map((event, index) => [event, arrivalOrder?.[index] ?? event.time]));
  return events.sort((a, b) => Number(rank.get(a)) - Number(rank.get(b)));
}

export const toStored = ({
  time,
  type,
  id,
  visitor,
  isDaily,
  isBot,
  userAgent,
  country,
  facts,
  linkId,
  viewId,
  visibleMs,
}) =>
  trafficEvent(time, {
    ...facts,
    type: TYPES[type],
    trackerId: id,
    visitor,
    visitorKind: isDaily ? 'daily' : 'stored',
    userAgent: isBot ? 'Twitterbot/1.0' : userAgent,
    country: country === 'XX' ? undefined : country,
    linkId,
    viewId,
    visibleMs,
  });
