import type { AbTest } from '../ab-tests/ab-test';
import type { Side } from '../ab-tests/verdict';
import type { Variant } from '../traffic/events';

export interface AbTestResult extends Omit<AbTest, 'goalIds'> {
  /** Null while it runs. */
  endedAt: string | null;
  /** The variant that stayed. Null while it runs, or if an edit to the block cut it short. */
  kept: Variant | null;
  sides: Record<Variant, Side>;
  /** Null while it is too early to say. */
  winner: Variant | null;
  /** The same in plain words. */
  verdict: string;
}
