import type { Db, ServerSessionId } from 'mongodb';
import type { Position } from '@domain/log/event-log';
import { Generation, READ_MODEL_PREFIX } from './generation';
import type { Projector } from './projector';

export interface LeaseHolder {
  id: string;
  host: string;
  pid: number;
  session: ServerSessionId;
}

/** A projector's progress, serving generation and lease are one document, so that they change together. */
export interface Checkpoint {
  _id: string;
  position: Position | null;
  logId?: string;
  generation?: string;
  projectorVersion?: number;
  /** The generation that a rebuild is filling. */
  building?: string;
  /** In events, of a rebuild that began by itself. Not every log can tell the total. */
  progress?: { done: number; total?: number };
  /** Counts the times that one page's documents were replaced. */
  pageSwitches?: number;
  holder?: LeaseHolder;
  renewedAt?: Date;
  /** When it last committed a batch, or filled one into a rebuild. */
  advancedAt?: Date;
  /** Why the last attempt to advance failed. */
  error?: string;
}

export const checkpoints = (db: Db) => db.collection<Checkpoint>(`${READ_MODEL_PREFIX}checkpoints`);

export class ReadModelNotReady extends Error {}

/** The generation that queries should read now. */
export async function servingGeneration(db: Db, projector: Projector): Promise<Generation> {
  const checkpoint = await checkpoints(db).findOne({ _id: projector.name }, { projection: { generation: 1 } });
  if (!checkpoint?.generation) throw new ReadModelNotReady(`The ${projector.name} read model is still being built`);
  return new Generation(db, projector, checkpoint.generation);
}

/** The serving generation, if this version's code built it. Only then are its states safe to fold on from. */
export async function ownGeneration(db: Db, projector: Projector): Promise<Generation | undefined> {
  const checkpoint = await checkpoints(db).findOne({ _id: projector.name, projectorVersion: projector.version });
  return checkpoint?.generation ? new Generation(db, projector, checkpoint.generation) : undefined;
}

export const oldestUsable = ({ version, usesFrom = version }: Pick<Projector, 'version' | 'usesFrom'>) => usesFrom;

/** The serving generation, if this version's code can read it and add to it. */
export async function usableGeneration(db: Db, projector: Projector): Promise<Generation | undefined> {
  const projectorVersion = { $gte: oldestUsable(projector), $lte: projector.version };
  const checkpoint = await checkpoints(db).findOne({ _id: projector.name, projectorVersion });
  return checkpoint?.generation ? new Generation(db, projector, checkpoint.generation) : undefined;
}
