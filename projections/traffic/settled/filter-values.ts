import { hash } from 'node:crypto';
import type { Generation } from '@projections/runner/generation';
import { valuesOf } from '../classify/hit';
import { KeyIndex } from '../scan/key-index';
import type { VisitTable } from '../scan/visit-table';
import { termsOf } from '../tallies/selection';
import { KeyRuns } from './key-runs';
import type { Settled } from './settled';

export const TERM_WORDS = 3;

/** Everything that a filter could find in a table. */
export function termsIn({ whos, arrivals, actions }: VisitTable): string[] {
  return [
    ...whos.map((label) => valuesOf('who', label)),
    ...arrivals.map((label) => valuesOf('arrival', label)),
    ...actions.map((label) => ({ linkId: valuesOf('action', label).linkId })),
  ].flatMap((values) =>
    Object.entries(values).flatMap(([name, value]) => (typeof value === 'string' ? termsOf(name, value) : [])),
  );
}

export function keysOfTerms(terms: Iterable<string>): Uint32Array {
  const hashes = [...terms].map((term) => hash('sha256', term, 'buffer').subarray(0, 4 * TERM_WORDS));
  return new Uint32Array(new Uint8Array(Buffer.concat(hashes)).buffer);
}

export async function isAnySettled(generation: Generation, settled: Settled, terms: string[]): Promise<boolean> {
  const [keys, wanted] = [keysOfTerms(terms), new KeyIndex(TERM_WORDS)];
  for (const row of terms.keys()) wanted.add(keys, row);
  let isFound = false;
  await new KeyRuns(generation, settled, 'values').lookUp(wanted, 0, () => (isFound = true));
  return isFound;
}
