import { valuesOf } from '../classify/hit';
import { DID } from '../scan/visit-table';
import type { Tally } from './tally';

/** Each link's clicks of all time. */
export const tallyClicks: (question: object) => Tally<Map<string, number>> = () => {
  const totals = new Map<string, number>();
  return {
    add({ hits, hitCount, actions }) {
      const counts = new Uint32Array(actions.texts.length);
      for (let hit = 1; hit <= hitCount; hit++) if (hits.did[hit]! & DID.click) counts[hits.action[hit]!]!++;
      for (const [action, label] of actions.texts.entries()) {
        const { linkId } = valuesOf('action', label);
        if (linkId && counts[action]) totals.set(linkId, (totals.get(linkId) ?? 0) + counts[action]);
      }
    },
    result: () => totals,
  };
};
