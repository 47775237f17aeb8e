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
import { Scanner, TooLong } from '@projections/traffic/scan/scanner';
import { settle } from '@projections/traffic/settled/settle';
import { trafficReport } from '@projections/traffic/traffic-report';
import { trafficSource } from '@projections/traffic/traffic-source';
import { newDatabaseUrl } from '../support/database';
import { IS_FULL } from '../support/full';
import { historyOf, MINUTE, offset, queryOf, question, report, SETTINGS, toStored } from '../support/histories';
import { comparable, recount, shift, wallClock } from '../support/recount';
import { asSoonAs } from '../support/wait';

const RUNS = Number(process.env.TEST_RUNS ?? (IS_FULL ? 60 : 12));

const scenario = fc.record({
  setting: fc.constantFrom(...SETTINGS),
  laterZone: fc.constantFrom(...SETTINGS.map(([zone]) => zone)),
  reports: fc.array(report, { maxLength: 45, size: 'max' }),
  arrivalOrder: fc.oneof(fc.constant(undefined), fc.array(fc.nat(), { minLength: 135, maxLength: 135 })),
  batchSize: fc.integer({ min: 2, max: 25 }),
  /** For each batch: its lane, and up to when the page is settled after it, if at all. */
  steps: fc.array(fc.tuple(fc.nat(2), fc.option(offset, { freq: 2 })), { minLength: 70, maxLength: 70 }),
  asOf: offset,
  /** Where the period before stops, for a period that is under way. */
  cutAt: offset,
  questions: fc.array(question, { minLength: 3, maxLength: 3 }),
});

let stores, projections, scanners, writerOfLane1, writerOfLane2;
const errors = [];

function startProjecting(lane) {
  const stop = new AbortController();
  const running = projections.map((projection) =>
    runProjection({ ...projection, ownLane: () => lane }, stop.signal, (error) => errors.push(error)),
  );
  return { stop: () => (stop.abort(), Promise.all(running)) };
}

beforeAll(async () => {
  const db = await connectDatabase(newDatabaseUrl());
  stores = { db, log: await MongoEventLog.open(db, { onError: (error) => errors.push(error), deadlineMs: 20_000 }) };
  projections = PROJECTORS.map((projector) => ({ ...stores, projector }));
  const quick = new Scanner(db, { maxBytes: 1e6, isQuick: true });
  scanners = {
    afresh: new Scanner(db, { maxBytes: 1e6, isQuick: false }),
    // As in a server, what is too long for the one that keeps tables goes to another.
    kept: {
      ask: (task) =>
        quick
          .ask(task)
          .catch((error) => (error instanceof TooLong ? scanners.afresh.ask(task) : Promise.reject(error))),
    },
    inStretches: new Scanner(db, { maxBytes: 2000, isQuick: false }),
  };
  for (const lane of [1, 2]) await stores.log.openLane(lane);
  writerOfLane2 = startProjecting(2);
  writerOfLane1 = startProjecting(1);
  await caughtUp();
});

afterAll(async () => {
  await Promise.all([writerOfLane1.stop(), writerOfLane2.stop(), stores.log.close()]);
  await stores.db.client.close();
  expect(errors).toEqual([]);
});

const caughtUp = () =>
  asSoonAs(async () => {
    for (const projection of projections)
      expect(await projectionStatus(projection)).toMatchObject({ state: 'running', lagMs: 0 });
  });

test('every figure equals a naive recount: from several lanes, settled up to any moment, under any filters, at a past moment, in a new time zone, and after a replay', async () => {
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
        const traffic = {
          from: Infinity,
          ask: async (asked) => (await scanner.ask({ pageId, question: asked })).answer,
        };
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
        const [lane, settledUpTo] = given.steps[from / given.batchSize];
        await (await stores.log.lanes())[lane].append(`traffic-${pageId}`, events.slice(from).map(toStored), 'any');
        await caughtUp();
        if (settledUpTo !== null) {
          const { generation } = await trafficSource(stores.db);
          await settle(generation, pageId, { before: Date.parse(moment) + settledUpTo, maxBytes: 1e6 });
        }
        // Each batch either follows what is settled, or has to make it start over.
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
      // From here on, the other process has to take lane 2 over.
      if (finalChecks.length === RUNS - 2) await writerOfLane2.stop();
    }),
    { numRuns: RUNS, endOnFailure: true },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);

  expect((await verify(projections[1], {})).examples).toEqual([]);
  await replay(projections[1], {});
  for (const check of finalChecks) await check();
}, 600_000);
