import type { Goal } from '@domain/ab-tests/ab-test';
import type { Side } from '@domain/ab-tests/verdict';
import { blockIdOf } from '@domain/blocks/parts';
import { type Variant, VARIANTS } from '@domain/traffic/events';
import { valuesOf } from '../classify/hit';
import { DID } from '../scan/visitor';
import type { PageFacts, Tally } from './tally';

/** A test ran in the page's versions from `from`, up to but not including `to`. */
interface TestSpan {
  from: number;
  to: number;
  goalIds: string[];
  goal?: Goal;
}

const [UNSEEN, HAS_ACTED] = [0, 4];

/** For each test, both sides. A visitor counts once, under the variant that they first saw. */
export function tallyVariants(
  { tests }: { tests: TestSpan[] },
  { visitors }: PageFacts,
): Tally<Record<Variant, Side>[]> {
  const results = tests.map(() => ({ a: { visitors: 0, clickers: 0 }, b: { visitors: 0, clickers: 0 } }));
  const statesByTest = tests.map(() => new Uint8Array(visitors + 1));
  return {
    needs: ({ hasVariants }) => hasVariants,
    add(table) {
      const values = table.actions.map((label) => valuesOf('action', label));
      for (const [index, { from, to, goalIds, goal }] of tests.entries()) {
        // By action: 1 for A and 2 for B, or 0 if it says nothing about this test.
        const sideOf = Uint8Array.from(values, ({ type, pageVersion: version, linkId, variant }) => {
          const isGoal = goal === 'results' ? type !== 'click' && type !== 'refund' : type === 'click';
          const isRelevant = type === 'view' || (isGoal && goalIds.includes(blockIdOf(linkId ?? '')));
          return variant && version >= from && version < to && isRelevant ? VARIANTS.indexOf(variant) + 1 : 0;
        });
        const states = statesByTest[index]!;
        for (let row = 0; row < table.rows; row++) {
          const side = sideOf[table.action[row]!]!;
          if (side === 0) continue;
          const [visitor, did] = [table.visitor[row]!, table.did[row]!];
          const counts = results[index]![VARIANTS[side - 1]!];
          if (did & DID.view && states[visitor] === UNSEEN) {
            states[visitor] = side;
            counts.visitors++;
          } else if (did & (DID.click | DID.result) && states[visitor] === side) {
            states[visitor] = HAS_ACTED;
            counts.clickers++;
          }
        }
      }
    },
    result: () => results,
  };
}
