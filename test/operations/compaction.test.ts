import fc from 'fast-check';
import { signUp } from '../support/client';
import { newDatabaseUrl } from '../support/database';
import { IS_FULL } from '../support/full';
import { historyOf, MINUTE, offset, queryOf, question, report, SETTINGS, toStored } from '../support/histories';
import { comparable, recount } from '../support/recount';
import { Server } from '../support/server';
import { startTcpRelay } from '../support/tcp-relay';
import { withLog } from '../support/traffic';
import { eventually } from '../support/wait';

/** As BSON spells the command that removes the segments being merged. Their replacement is inserted after it. */
const DELETING_SEGMENTS = '.segments\0\x04deletes';
const [, MOMENT] = SETTINGS[1];
const [REPORTS, KILLS, QUESTIONS] = IS_FULL ? [6000, 2, 8] : [1800, 1, 3];

test('after kill -9 in the middle of merging the segments of several lanes, any filters, zone and moment give what a plain recount does', async () => {
  const MONGODB_URL = newDatabaseUrl();
  const relayed = new URL(MONGODB_URL);
  const relay = await startTcpRelay(Number(relayed.port));
  relayed.port = String(relay.port);
  const server = await Server.start({ MONGODB_URL: relayed.href });
  try {
    const owner = await signUp(server, { timeZone: 'UTC' });
    const stream = `traffic-${owner.user.pageId}`;
    const reports = fc
      .sample(report, REPORTS)
      .map((each, n) => ({ ...each, visitor: each.visitor === 'daily' ? 'daily' : `${each.visitor}${n % 150}` }));
    const all = historyOf(MOMENT, reports);
    // A third comes last, as an import of older traffic does.
    const history = [...all.filter((_, n) => n % 3 > 0), ...all.filter((_, n) => n % 3 === 0)];

    let kills = 0;
    await withLog(new Server({ MONGODB_URL }), async (log) => {
      const lanes = [log, await log.openLane(1), await log.openLane(2)];
      // Merges come by chance. Until the last has, copies of earlier events follow, which change no figure.
      for (let from = 0; from < history.length || kills < KILLS; from += 300) {
        const { child } = server.process;
        if (from >= 1200 + 7000 * kills && kills < KILLS)
          relay.whenSent(DELETING_SEGMENTS, () => (kills += Number(child.kill('SIGKILL'))));
        await lanes[(from / 300) % lanes.length].append(
          stream,
          history
            .slice(from < history.length ? from : 0)
            .slice(0, 300)
            .map(toStored),
          'any',
        );
        await eventually(async () => child.killed || server.expectCaughtUp());
        if (child.killed) await server.restart();
      }
    });
    await server.caughtUp();
    expect(kills).toBe(KILLS);

    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...SETTINGS), question, offset, async ([timeZone], asked, after) => {
        await owner.must('PATCH', '/api/page', { timeZone });
        const query = queryOf(MOMENT, asked);
        const now = await owner.must('GET', `/api/analytics?${new URLSearchParams(query)}`);
        expect(comparable(now)).toEqual(recount(history, timeZone, query, Date.now()));

        // That was before the page was made, so it counts as in its first version and zone.
        const asOf = Date.parse(MOMENT) + after + 45 * MINUTE;
        const past = await owner.must(
          'GET',
          `/api/analytics?${new URLSearchParams({ ...query, asOf: new Date(asOf).toISOString() })}`,
        );
        expect(comparable(past)).toEqual(
          recount(
            history.filter(({ time }) => time <= asOf),
            'UTC',
            query,
            asOf,
          ),
        );
      }),
      { numRuns: Number(process.env.TEST_RUNS ?? QUESTIONS), endOnFailure: true },
    );
    expect(await server.run('replay', 'traffic', '--verify')).toMatchObject({ code: 0 });
    expect(server.logs.filter(({ level }) => level === 'error')).toEqual([]);
  } finally {
    await server.stop();
    relay.close();
  }
}, 180_000);
