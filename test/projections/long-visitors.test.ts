import fc from 'fast-check';
import { withScratchGeneration } from '../../projections/maintenance/scratch';
import { countTraffic } from '../../projections/traffic/count-traffic';
import { emptyPartition, trafficProjector } from '../../projections/traffic/traffic-projector';
import { PHONE } from '../support/client';
import { newDatabaseUrl, withDatabase } from '../support/database';
import { DESKTOP, trafficEvent } from '../support/traffic';
import { times } from '../support/wait';

const MINUTE = 60_000;

/** The documents that counting these batches in turn leaves. */
const documentsAfter = (db, batches) =>
  withScratchGeneration(db, trafficProjector, async (generation) => {
    const partitions = new Map([['p', emptyPartition('p', 'Asia/Kolkata')]]);
    for (const batch of batches) await countTraffic(batch, partitions, { generation, log: undefined });
    const all = (name) => generation.collection(name).find().sort('_id').toArray();
    return { visitors: await all('visitors'), rollups: await all('rollups'), clicks: partitions.get('p').clicks };
  });

test('visitors who fill several chunks are counted alike, in whatever order and batches their hits arrive', () => {
  const report = fc.record({
    minute: fc.nat(3000),
    // Fewer ids than reports, so that many are copies, some of them under the other visitor.
    copyOf: fc.nat(200),
    visitor: fc.constantFrom('ann', 'ann', 'ann', 'bo'),
    type: fc.constantFrom('PageViewed', 'LinkClicked', 'PageLeft'),
    userAgent: fc.constantFrom(PHONE, DESKTOP),
    visibleMs: fc.nat(20_000),
  });
  return withDatabase(newDatabaseUrl(), (db) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(report, { minLength: 250, maxLength: 250 }),
        fc.integer({ min: 10, max: 60 }),
        async (reports, size) => {
          const events = reports.map(({ minute, copyOf, ...data }, index) => ({
            ...trafficEvent(Date.UTC(2025, 0, 1) + minute * MINUTE + index, {
              ...data,
              linkId: 'shop',
              trackerId: `${copyOf}`,
              viewId: `${copyOf % 5}`,
            }),
            stream: 'traffic-p',
            version: index + 1,
          }));
          const batches = times(Math.ceil(events.length / size), (n) => events.slice(n * size, (n + 1) * size));
          const inOrder = await documentsAfter(db, [events.toSorted((a, b) => a.time.localeCompare(b.time))]);
          expect(inOrder.visitors.length).toBeGreaterThan(2);
          expect(await documentsAfter(db, batches)).toEqual(inOrder);
        },
      ),
      { numRuns: 8, endOnFailure: true },
    ),
  );
});
