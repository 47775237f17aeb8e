import { tallyClicks } from './clicks';
import { tallyPeriods } from './periods';
import { tallyShowings } from './showings';
import type { Tally } from './tally';
import { tallyVariants } from './variants';

const TALLIES = { periods: tallyPeriods, clicks: tallyClicks, showings: tallyShowings, variants: tallyVariants };

type Tallies = typeof TALLIES;
export type Question = { [Kind in keyof Tallies]: { kind: Kind } & Parameters<Tallies[Kind]>[0] }[keyof Tallies];
export type Answer<Asked extends Question> = ReturnType<ReturnType<Tallies[Asked['kind']]>['result']>;

/** One page's traffic, wherever the scanning is done. */
export interface PageTraffic {
  /** The time of its earliest hit, or Infinity. */
  from: number;
  ask<Asked extends Question>(question: Asked): Promise<Answer<Asked>>;
}

export const tallyFor = <Asked extends Question>(question: Asked) =>
  TALLIES[question.kind](question as never) as Tally<Answer<Asked>>;
