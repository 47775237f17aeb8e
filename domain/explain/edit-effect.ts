import type { EditEffect } from '../api/explanation';
import type { Pair } from './split-change';

/** Below these, a rate says nothing. */
const ENOUGH = { visits: 50, clicks: 10 };
/** In standard deviations of pure chance. Days differ by more than that, hence more than the usual 2. */
const BEYOND_CHANCE = 3;

/** One weekday and source, before and after an edit. */
export interface Stratum {
  visits: Pair;
  clicks: Pair;
}

/** Compares like with like, by Mantel and Haenszel's weights. Undefined if there is too little on both sides. */
export function effectOf(strata: Stratum[]): Required<Pick<EditEffect, 'verdict' | 'before' | 'after'>> | undefined {
  let [weights, before, after, variance, clicksSeen] = [0, 0, 0, 0, 0];
  for (const { visits, clicks } of strata.filter(({ visits: [a, b] }) => a > 0 && b > 0)) {
    const [allVisits, allClicks] = [visits[0] + visits[1], clicks[0] + clicks[1]];
    const weight = (visits[0] * visits[1]) / allVisits;
    weights += weight;
    before += (weight * clicks[0]) / visits[0];
    after += (weight * clicks[1]) / visits[1];
    variance += (weight * allClicks) / allVisits;
    clicksSeen += allClicks;
  }
  if (2 * weights < ENOUGH.visits || clicksSeen < ENOUGH.clicks) return undefined;
  const isClear = Math.abs(after - before) > BEYOND_CHANCE * Math.sqrt(variance);
  const verdict = !isClear ? 'unclear' : after > before ? 'rose' : 'fell';
  return { verdict, before: (100 * before) / weights, after: (100 * after) / weights };
}
