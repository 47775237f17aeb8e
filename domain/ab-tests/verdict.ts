import type { Message } from '../messages/message';
import { msg } from '../messages/report.generated';
import type { Variant } from '../traffic/events';
import { toTenths } from '../traffic/headlines';
import type { Goal } from './ab-test';

/** The visitors who saw one variant. */
export interface Side {
  visitors: number;
  /** Those of them who clicked the block or, in a test of results, signed up, wrote or bought there. */
  clickers: number;
}

/** Where nothing differs, the evidence ever gets this high in at most 1 test in 20, however often it is looked at. */
const EVIDENCE_NEEDED = 20;

/** Both parameters of the prior on B's share of the clickers. It expects lifts of some tens of percent. */
const PRIOR = 20;

/**
 * Each visitor's variant is a coin toss, so if the two are equally good, so is each new clicker's. This is how much
 * better a bent coin explains the clickers than a fair one: a martingale, which Ville's inequality bounds at all times.
 */
export function evidenceOf(a: Side, b: Side): number {
  const logRising = (from: number, count: number) => {
    let sum = 0;
    for (let step = 0; step < count; step++) sum += Math.log(from + step);
    return sum;
  };
  const all = a.clickers + b.clickers;
  return Math.exp(
    logRising(PRIOR, a.clickers) + logRising(PRIOR, b.clickers) - logRising(2 * PRIOR, all) + all * Math.LN2,
  );
}

export const rateOf = ({ visitors, clickers }: Side) => (visitors === 0 ? 0 : clickers / visitors);

/** The better variant, or null while it is too early to say. */
export function winnerOf(a: Side, b: Side): Variant | null {
  // Sides of very different size mean that the coin was not fair, as when traffic was made up or imported.
  const isSplitFair = Math.abs(a.visitors - b.visitors) <= 5 * Math.sqrt(a.visitors + b.visitors);
  if (!isSplitFair || evidenceOf(a, b) < EVIDENCE_NEEDED) return null;
  const [name, ahead, behind] = b.clickers > a.clickers ? (['b', b, a] as const) : (['a', a, b] as const);
  return rateOf(ahead) > rateOf(behind) ? name : null;
}

export function verdictOf(a: Side, b: Side, isRunning: boolean, goal?: Goal): Message {
  const won = goal === 'results' ? msg.testWonByResults : msg.testWon;
  const winner = winnerOf(a, b);
  const [rateA, rateB] = [toTenths(100 * rateOf(a)), toTenths(100 * rateOf(b))];
  if (winner === 'a') return won({ winner: 'A', better: rateA, loser: 'B', worse: rateB });
  if (winner === 'b') return won({ winner: 'B', better: rateB, loser: 'A', worse: rateA });
  if (!isRunning) return msg.testEndedOpen();
  return a.visitors + b.visitors === 0 ? msg.testUnseen() : msg.testUndecided();
}
