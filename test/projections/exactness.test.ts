import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { stamp } from '../../backend/src/pages/stamp';
import { connectDatabase } from '../../backend/src/platform/database';
import { MongoEventLog } from '../../backend/src/platform/event-log/mongo/mongo-event-log';
import { verify } from '../../projections/maintenance/verify';
import { PROJECTORS } from '../../projections/projectors';
import { replay } from '../../projections/runner/rebuild';
import { runProjection } from '../../projections/runner/runner';
import { projectionStatus } from '../../projections/runner/status';
import { replayPageTraffic } from '../../projections/traffic/replay-page-traffic';
import { reportAsOf } from '../../projections/traffic/report-as-of';
import { liveReport } from '../../projections/traffic/traffic-queries';
import { PHONE } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { comparable, recount, shift, wallClock } from '../support/recount';
import { DESKTOP, trafficEvent } from '../support/traffic';
import { eventually } from '../support/wait';

const MINUTE = 60_000;

/** A zone, and a moment near which its clocks change or its day turns. */
const SETTINGS = [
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
  { facts: { utm: { source: 'IG', campaign: 'a/$b.c' } }, source: 'social', referrer: 'Instagram', campaign: 'a/$b.c' },
  { facts: { referrerHost: 'www.google.de' }, source: 'search', referrer: 'Google', campaign: '(none)' },
  {
    facts: { referrerHost: 'blog.example', utm: { campaign: 'été' } },
    source: 'referral',
    referrer: 'blog.example',
    campaign: 'été',
  },
];
const LINKS = ['shop', 'tour', 'gone'];
const TYPES = { view: 'PageViewed', click: 'LinkClicked', leave: 'PageLeft' };

// Whole days apart, then hours, then minutes around the 30-minute gap, then a millisecond either way.
const offset = fc
  .tuple(
    fc.constantFrom(0, 0, 0, -1, 1, -2, 3),
    fc.constantFrom(0, 0, 0, -1, -5),
    fc.constantFrom(-60, -30, -15, 0, 10, 30, 45),
    fc.constantFrom(0, 0, -1, 1),
  )
  .map(([days, hours, minutes, ms]) => ((days * 24 + hours) * 60 + minutes) * MINUTE + ms);

const report = fc.record({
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

const scenario = fc.record({
  setting: fc.constantFrom(...SETTINGS),
  laterZone: fc.constantFrom(...SETTINGS.map(([zone]) => zone)),
  reports: fc.array(report, { maxLength: 45, size: 'max' }),
  arrivalOrder: fc.oneof(fc.constant(undefined), fc.array(fc.nat(), { minLength: 135, maxLength: 135 })),
  batchSize: fc.integer({ min: 2, max: 25 }),
  asOf: offset,
  /** Where the period before stops, for a period that is under way. */
  cutAt: offset,
  queries: fc.array(
    fc.record({
      start: fc.integer({ min: -3, max: 2 }),
      days: fc.constantFrom(1, 1, 2, 3, 6),
      device: fc.constantFrom(undefined, undefined, 'mobile', 'desktop', 'tablet'),
      linkId: fc.constantFrom(undefined, undefined, ...LINKS),
    }),
    { minLength: 3, maxLength: 3 },
  ),
});

function historyOf({ setting: [, moment], reports, arrivalOrder }) {
  const events = reports.flatMap(({ client, arrival, link, resends, ...rest }, index) =>
    [rest.offset, ...resends].map((at) => ({
      ...rest,
      ...client,
      ...arrival,
      id: String(100 + index),
      time: Date.parse(moment) + at,
      isDaily: rest.visitor === 'daily',
      linkId: rest.type === 'click' ? link : undefined,
    })),
  );
  const rank = new Map(events.map((event, index) => [event, arrivalOrder?.[index] ?? event.time]));
  return events.sort((a, b) => Number(rank.get(a)) - Number(rank.get(b)));
}

const toStored = ({ time, type, id, visitor, isDaily, isBot, userAgent, country, facts, linkId, viewId, visibleMs }) =>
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

let stores, projections, running;
const stop = new AbortController();
const errors = [];

beforeAll(async () => {
  const db = await connectDatabase(newDatabaseUrl());
  stores = { db, log: await MongoEventLog.open(db, { onError: (error) => errors.push(error), deadlineMs: 20_000 }) };
  projections = PROJECTORS.map((projector) => ({ ...stores, projector }));
  running = projections.map((projection) => runProjection(projection, stop.signal, (error) => errors.push(error)));
});

afterAll(async () => {
  stop.abort();
  await Promise.all([...running, stores.log.close()]);
  await stores.db.client.close();
  expect(errors).toEqual([]);
});

const caughtUp = () =>
  eventually(async () => {
    for (const projection of projections)
      expect(await projectionStatus(projection)).toMatchObject({ state: 'running', lagMs: 0 });
  });

test('every figure equals a naive recount: live, as of a past moment, in a new time zone, and after a replay', async () => {
  const finalChecks = [];
  let comparedInPart = 0;

  await fc.assert(
    fc.asyncProperty(scenario, async (given) => {
      const [zone, moment] = given.setting;
      const pageId = randomUUID();
      const history = historyOf(given);
      const now = Date.parse(moment) + 4 * 24 * 60 * MINUTE;
      const edit = (time, ...events) =>
        stores.log.append(
          `page-${pageId}`,
          stamp(events, { pageId, origin: 'app' }, new Date(time).toISOString()),
          'any',
        );
      const queries = given.queries.map(({ start, days, ...filters }) => {
        const from = shift(moment.slice(0, 10), start);
        return { from, to: shift(from, days - 1), ...filters };
      });
      const check = async (timeZone) => {
        const { start, days, ...filters } = given.queries[0];
        const midway = Date.parse(moment) + given.cutAt + days * 24 * 60 * MINUTE;
        const from = shift(wallClock(midway, timeZone).slice(0, 10), -(Math.abs(start) % days));
        const underWay = [{ from, to: shift(from, days - 1), ...filters }, midway];
        for (const [query, readAt] of [...queries.map((query) => [query, now]), underWay]) {
          const actual = await liveReport(stores.db, pageId, query, readAt);
          expect(comparable(actual)).toEqual(recount(history, timeZone, query, readAt));
          comparedInPart += Number(actual.previous.until !== undefined && actual.previous.uniqueSessions > 0);
          for (const link of actual.topLinks)
            expect(link).toMatchObject({ title: link.linkId.toUpperCase(), isDeleted: link.linkId === 'gone' });
        }
      };

      const additions = LINKS.map((id) => ({
        type: 'LinkAdded',
        link: { id, title: id.toUpperCase(), url: 'https://a.example', isActive: true },
      }));
      await edit(
        '2024-01-01',
        { type: 'PageCreated', ownerId: 'o', username: pageId, displayName: 'P', timeZone: zone },
        ...additions,
      );
      await edit(now, { type: 'LinkRemoved', linkId: 'gone' });
      for (let from = 0; from < history.length; from += given.batchSize) {
        await stores.log.append(`traffic-${pageId}`, history.slice(from, from + given.batchSize).map(toStored), 'any');
        await caughtUp();
      }
      await caughtUp();
      await check(zone);

      await edit(now, { type: 'ProfileUpdated', changes: { timeZone: given.laterZone } });
      await caughtUp();
      await replayPageTraffic(stores, pageId);
      await check(given.laterZone);
      finalChecks.push(() => check(given.laterZone));

      if (finalChecks.length % 3 > 0) return;
      const asOf = Date.parse(moment) + given.asOf;
      const past = await reportAsOf(stores, pageId, queries[0], new Date(asOf), {});
      const known = history.filter(({ time }) => time <= asOf);
      expect(comparable(past)).toEqual(recount(known, zone, queries[0], asOf));
      expect(past.topLinks.filter(({ isDeleted }) => isDeleted)).toEqual([]);
    }),
    { numRuns: Number(process.env.TEST_RUNS ?? 30), endOnFailure: true },
  );

  expect(comparedInPart).toBeGreaterThan(0);
  for (const projection of projections) {
    expect((await verify(projection, {})).examples).toEqual([]);
    await replay(projection, {});
  }
  for (const check of finalChecks) await check();
}, 600_000);
