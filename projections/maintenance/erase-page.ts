import { servingGeneration } from '../runner/checkpoint';
import { Generation } from '../runner/generation';
import type { Projection } from '../runner/projection';
import { switchPage } from './switch-page';

/** For a page that is already on the list of erasures. Repeating it does no harm. */
export async function erasePage(projection: Projection, pageId: string): Promise<void> {
  const { db, projector } = projection;
  const serving = await servingGeneration(db, projector);
  // Waits out a batch that began before the page was listed. Every later one skips it.
  await switchPage(projection, serving, pageId, () => Promise.resolve());
  for (const generation of await Generation.all(db, projector)) await projector.erase(pageId, generation);
  // Again, to announce that it is gone.
  await switchPage(projection, serving, pageId, () => Promise.resolve());
}
