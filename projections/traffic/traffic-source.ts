import type { ClientSession, Db } from 'mongodb';
import { DIMENSIONS_REVISION } from '@domain/traffic/dimensions';
import { scratchGeneration } from '../maintenance/scratch';
import { checkpoints, ReadModelNotReady, type Checkpoint } from '../runner/checkpoint';
import { Generation } from '../runner/generation';
import { TRAFFIC_COLLECTIONS, TRAFFIC_SHARD_KEYS } from './segments/collections';

/** Apart from the projector, so that a thread which only reads never loads the classifier. */
export const TRAFFIC_LAYOUT = {
  name: 'traffic',
  version: 10 + DIMENSIONS_REVISION,
  usesFrom: 7,
  collections: TRAFFIC_COLLECTIONS,
  shardKeys: TRAFFIC_SHARD_KEYS,
};

export class TrafficBeingBuilt extends ReadModelNotReady {
  constructor(readonly progress: Checkpoint['progress']) {
    super('The traffic read model is still being built');
  }
}

/** The generation to read, and its position in the main sequence. During an upgrade, that is the one from before. */
export async function trafficSource(db: Db, session?: ClientSession, scratchId?: string) {
  if (scratchId) return { generation: scratchGeneration(db, TRAFFIC_LAYOUT, scratchId), position: null };
  const checkpoint = await checkpoints(db).findOne({ _id: TRAFFIC_LAYOUT.name }, { session });
  const version = checkpoint?.projectorVersion ?? 0;
  if (!checkpoint?.generation || version < TRAFFIC_LAYOUT.usesFrom || version > TRAFFIC_LAYOUT.version)
    throw new TrafficBeingBuilt(checkpoint?.progress);
  return { generation: new Generation(db, TRAFFIC_LAYOUT, checkpoint.generation), position: checkpoint.position };
}
