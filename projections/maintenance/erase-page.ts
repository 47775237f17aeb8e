import { servingGeneration } from '../runner/checkpoint';
import { Generation } from '../runner/generation';
import { lanesFor } from '../runner/lanes';
import type { Projection } from '../runner/projection';
import { switchPage } from './switch-page';

/** For a page that is already on the list of erasures. Repeating it does no harm. */
export async function erasePage(projection: Projection, pageId: string): Promise<void> {
  const { db, log, projector } = projection;
  const serving = await servingGeneration(db, projector);
  // Waits out a batch that began before the page was listed. Every later one skips it.
  for (const lane of await lanesFor(log, projector))
    await switchPage(projection, serving, pageId, () => Promise.resolve(), lane);
  for (const generation of await Generation.all(db, projector)) await projector.erase(pageId, generation);
  // Again, to announce that it is gone.
  await switchPage(projection, serving, pageId, () => Promise.resolve());
}
