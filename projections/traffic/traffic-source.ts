import type { ClientSession, Db } from 'mongodb';
import { DIMENSIONS_REVISION } from '@domain/traffic/dimensions';
import { scratchGeneration } from '../maintenance/scratch';
import { checkpoints, ReadModelNotReady, type Checkpoint } from '../runner/checkpoint';
import { Generation } from '../runner/generation';
import { TRAFFIC_COLLECTIONS } from './segments/collections';

/** Apart from the projector, so that a thread which only reads never loads the classifier. */
export const TRAFFIC_LAYOUT = { name: 'traffic', version: 9 + DIMENSIONS_REVISION, collections: TRAFFIC_COLLECTIONS };

export class TrafficBeingBuilt extends ReadModelNotReady {
  constructor(readonly progress: Checkpoint['progress']) {
    super('The traffic read model is still being built');
  }
}

/** The generation to read. Within one `edition`, a page's hits are only ever added to. */
export async function trafficSource(db: Db, session?: ClientSession, scratchId?: string) {
  if (scratchId)
    return { generation: scratchGeneration(db, TRAFFIC_LAYOUT, scratchId), edition: scratchId, position: null };

  const checkpoint = await checkpoints(db).findOne({ _id: TRAFFIC_LAYOUT.name }, { session });
  if (!checkpoint?.generation || checkpoint.projectorVersion !== TRAFFIC_LAYOUT.version)
    throw new TrafficBeingBuilt(checkpoint?.progress);
  const { generation, pageSwitches = 0, position } = checkpoint;
  return {
    generation: new Generation(db, TRAFFIC_LAYOUT, generation),
    edition: `${generation} ${pageSwitches}`,
    position,
  };
}
