import { tallyChange } from './change';
import { tallyEdits } from './edits';
import { tallyPeriods } from './periods';
import { tallyPulse } from './pulse';
import { tallyShowings } from './showings';
import type { PageFacts, Tally } from './tally';
import { tallyTotals } from './totals';
import { tallyUnknown } from './unknown';
import { tallyVariants } from './variants';

const TALLIES = {
  periods: tallyPeriods,
  change: tallyChange,
  edits: tallyEdits,
  pulse: tallyPulse,
  totals: tallyTotals,
  unknown: tallyUnknown,
  showings: tallyShowings,
  variants: tallyVariants,
};

type Tallies = typeof TALLIES;
export type Question = { [Kind in keyof Tallies]: { kind: Kind } & Parameters<Tallies[Kind]>[0] }[keyof Tallies];
export type Answer<Asked extends Question> = Awaited<ReturnType<ReturnType<Tallies[Asked['kind']]>['result']>>;

/** One page's traffic, wherever the scanning is done. */
export interface PageTraffic {
  /** The time of its earliest hit, or Infinity. */
  from: number;
  ask<Asked extends Question>(question: Asked): Promise<Answer<Asked>>;
}

export const tallyFor = <Asked extends Question>(question: Asked, page: PageFacts) =>
  TALLIES[question.kind](question as never, page) as Tally<Answer<Asked> | Promise<Answer<Asked>>>;
