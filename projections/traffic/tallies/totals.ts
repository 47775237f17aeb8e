import { valuesOf } from '../classify/hit';
import { DID } from '../scan/visitor';
import type { PageFacts, Tally } from './tally';

/** The views of all time, and each link's clicks. */
export function tallyTotals(_question: object, { totals }: Pick<PageFacts, 'totals'>): Tally<PageFacts['totals']> {
  let { views } = totals;
  const clicks = new Map(totals.clicks);
  return {
    needs: () => false,
    add({ rows, did, action, actions }) {
      const counts = new Uint32Array(actions.length);
      for (let row = 0; row < rows; row++) {
        if (did[row]! & DID.view) views++;
        else if (did[row]! & DID.click) counts[action[row]!]!++;
      }
      for (const [index, label] of actions.entries()) {
        const linkId = counts[index] && valuesOf('action', label).linkId;
        if (linkId) clicks.set(linkId, (clicks.get(linkId) ?? 0) + counts[index]!);
      }
    },
    result: () => ({ views, clicks: [...clicks] }),
  };
}
