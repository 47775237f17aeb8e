import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { connectDatabase } from '@backend/platform/database';
import { MongoEventLog } from '@backend/platform/event-log/mongo/mongo-event-log';
import { noPage } from '@domain/page/page';
import { verify } from '@projections/maintenance/verify';
import { pagesProjector } from '@projections/pages/pages-projector';
import { PROJECTORS } from '@projections/projectors';
import { servingGeneration } from '@projections/runner/checkpoint';
import { replay } from '@projections/runner/rebuild';
import { runProjection } from '@projections/runner/runner';
import { projectionStatus } from '@projections/runner/status';
import { replayPageTraffic } from '@projections/traffic/replay-page-traffic';
import { Scanner } from '@projections/traffic/scan/scanner';
import { trafficReport } from '@projections/traffic/traffic-report';
import { newDatabaseUrl } from '../support/database';
import { IS_FULL } from '../support/full';
import { historyOf, MINUTE, offset, queryOf, question, report, SETTINGS, toStored } from '../support/histories';
import { comparable, recount, shift, wallClock } from '../support/recount';
import { asSoonAs } from '../support/wait';

const scenario = fc.record({
  setting: fc.constantFrom(...SETTINGS),
  laterZone: fc.constantFrom(...SETTINGS.map(([zone]) => zone)),
  reports: fc.array(report, { maxLength: 45, size: 'max' }),
  arrivalOrder: fc.oneof(fc.constant(undefined), fc.array(fc.nat(), { minLength: 135, maxLength: 135 })),
  batchSize: fc.integer({ min: 2, max: 25 }),
  asOf: offset,
  /** Where the period before stops, for a period that is under way. */
  cutAt: offset,
  questions: fc.array(question, { minLength: 3, maxLength: 3 }),
});

let stores, projections, running, scanners;
const stop = new AbortController();
const errors = [];

beforeAll(async () => {
  const db = await connectDatabase(newDatabaseUrl());
  stores = { db, log: await MongoEventLog.open(db, { onError: (error) => errors.push(error), deadlineMs: 20_000 }) };
  projections = PROJECTORS.map((projector) => ({ ...stores, projector }));
  scanners = {
    afresh: new Scanner(db, { maxBytes: 1e6, keepsTables: false }),
    kept: new Scanner(db, { maxBytes: 1e6, keepsTables: true }),
    inParts: new Scanner(db, { maxBytes: 600, keepsTables: false }),
  };
  running = projections.map((projection) => runProjection(projection, stop.signal, (error) => errors.push(error)));
  await caughtUp();
});

afterAll(async () => {
  stop.abort();
  await Promise.all([...running, stores.log.close()]);
  await stores.db.client.close();
  expect(errors).toEqual([]);
});

const caughtUp = () =>
  asSoonAs(async () => {
    for (const projection of projections)
      expect(await projectionStatus(projection)).toMatchObject({ state: 'running', lagMs: 0 });
  });

test('every figure equals a naive recount: under any filters, at a past moment, in a new time zone, and after a replay', async () => {
  const finalChecks = [];
  const seen = { comparedInPart: 0, filteredVisits: 0 };
  await fc.assert(
    fc.asyncProperty(scenario, async (given) => {
      const [zone, moment] = given.setting;
      const pageId = randomUUID();
      const history = historyOf(moment, given.reports, given.arrivalOrder);
      const now = Date.parse(moment) + 4 * 24 * 60 * MINUTE;
      const queries = given.questions.map((each) => queryOf(moment, each));

      async function compare(scanner, timeZone, query, readAt, { asOf = undefined, events = history } = {}) {
        const traffic = { from: Infinity, ask: async (asked) => (await scanner.ask(pageId, asked)).answer };
        const subject = { pageId, page: { ...noPage, timeZone, createdAt: moment }, traffic, asOf };
        const actual = await trafficReport(
          await servingGeneration(stores.db, pagesProjector),
          subject,
          query,
          readAt,
          'en',
        );
        const known = events.filter(({ time }) => time <= (asOf ?? Infinity));
        expect(comparable(actual)).toEqual(recount(known, timeZone, query, asOf ?? readAt));
        seen.comparedInPart += Number(actual.previous.until !== undefined && actual.previous.uniqueSessions > 0);
        seen.filteredVisits += Object.keys(query).length > 3 ? actual.uniqueSessions : 0;
      }

      for (let from = 0; from < history.length; from += given.batchSize) {
        const events = history.slice(0, from + given.batchSize);
        await stores.log.append(`traffic-${pageId}`, events.slice(from).map(toStored), 'any');
        await caughtUp();
        // Each batch either extends the kept history, or has to make it start over.
        await compare(scanners.kept, zone, queryOf(moment, { start: -3, days: 8 }), now, { events });
      }

      const { start, days } = given.questions[0];
      const midway = Date.parse(moment) + given.cutAt + days * 24 * 60 * MINUTE;
      const from = shift(wallClock(midway, zone).slice(0, 10), -(Math.abs(start) % days));
      await compare(scanners.kept, zone, { ...queries[0], from, to: shift(from, days - 1) }, midway);
      for (const scanner of Object.values(scanners)) {
        for (const query of queries) await compare(scanner, zone, query, now);
        await compare(scanner, given.laterZone, queries[1], now, { asOf: Date.parse(moment) + given.asOf });
      }
      await replayPageTraffic(stores, pageId);
      finalChecks.push(() => compare(scanners.kept, given.laterZone, queries[2], now));
      await finalChecks.at(-1)();
    }),
    { numRuns: Number(process.env.TEST_RUNS ?? (IS_FULL ? 60 : 12)), endOnFailure: true },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);

  expect((await verify(projections[1], {})).examples).toEqual([]);
  await replay(projections[1], {});
  for (const check of finalChecks) await check();
}, 600_000);
