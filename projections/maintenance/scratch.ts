import { randomBytes } from 'node:crypto';
import type { Db } from 'mongodb';
import { Generation } from '../runner/generation';
import type { Projector } from '../runner/projector';

const SCRATCH = 'scratch';
const ABANDONED_AFTER_MS = 24 * 60 * 60_000;

export const scratchGeneration = (db: Db, { collections }: Pick<Projector, 'collections'>, id: string) =>
  new Generation(db, { name: SCRATCH, collections }, id);

/** Collections that last as long as `work`. Those of a process that was killed go a day later. */
export async function withScratchGeneration<T>(
  db: Db,
  { collections }: Pick<Projector, 'collections'>,
  work: (generation: Generation) => Promise<T>,
): Promise<T> {
  const layout = { name: SCRATCH, collections };
  for (const old of await Generation.all(db, layout)) {
    if (Date.now() - parseInt(old.id) > ABANDONED_AFTER_MS) await old.drop();
  }
  const generation = scratchGeneration(db, layout, `${Date.now()}-${randomBytes(4).toString('hex')}`);
  try {
    await generation.create();
    return await work(generation);
  } finally {
    await generation.drop();
  }
}
