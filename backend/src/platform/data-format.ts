import type { Db } from 'mongodb';
import type { EventLog } from '@domain/log/event-log';
import { PROJECTORS } from '@projections/projectors';
import { checkpoints } from '@projections/runner/checkpoint';
import { Generation } from '@projections/runner/generation';
import { headsOf, lanesFor, positionsOf } from '@projections/runner/lanes';
import type { Projection } from '@projections/runner/projection';
import { OperatorError } from './operator-error';
import { storeIn } from './stores';

/** Raise it when data that this version writes would be misread by an earlier one. */
export const DATA_FORMAT = 3;

interface Identity {
  _id: 'installation';
  format: number;
  /** The log that these accounts and read models belong to. */
  logId: string;
  /** The backup that a restore has begun to write, until it finishes. */
  restoring?: string;
  restoredAt?: Date;
  /** Until an upgrade has finished, of this database or of a backup that was restored into it. */
  hasFormat2Data?: true;
}

export const identityIn = (db: Db) => storeIn<Identity>(db, 'installation');

export function checkFormat(format: number, what: string): void {
  if (format <= DATA_FORMAT) return;
  throw new OperatorError(
    `${what} was written by a newer Linkfold (format ${format}; this version reads up to ${DATA_FORMAT}). Upgrade Linkfold. Nothing was changed.`,
  );
}

/** Positions from one log would silently skip or repeat events in another. */
export async function bindToLog(db: Db, log: EventLog): Promise<void> {
  const logId = await log.id();
  const identity = await identityIn(db).findOne();
  if (identity?.logId === logId) return;
  if (identity && (await storeIn(db, 'accounts').findOne())) {
    throw new OperatorError(
      'This database was built from a different event log. Set EVENTSTORE_URL back to what it was. To move to another log, ' +
        'run "linkfold backup" with the old settings, then "linkfold restore" with the new log and an empty database.',
    );
  }
  // With no accounts there is nothing to lose, and the read models start over.
  if (identity) await checkpoints(db).deleteMany();
  await identityIn(db).updateOne(
    { _id: 'installation' },
    { $set: { logId }, $setOnInsert: { format: DATA_FORMAT } },
    { upsert: true },
  );
}

/** What has to hold before a server starts. The commands that repair these cases still run. */
export async function checkFitToServe(db: Db, log: EventLog): Promise<void> {
  if ((await identityIn(db).findOne())?.restoring) {
    throw new OperatorError(
      'A restore was interrupted. Run "linkfold restore" again, with the same file, to finish it.',
    );
  }
  if ((await Promise.all(PROJECTORS.map((projector) => isAheadOfLog({ db, log, projector })))).includes(true)) {
    throw new OperatorError(
      'The event log ends before the read models do, as if it had been put back from an older copy. ' +
        'Bring the newer log back, or accept this one with "linkfold replay".',
    );
  }
}

async function isAheadOfLog({ db, log, projector }: Projection): Promise<boolean> {
  const checkpoint = await checkpoints(db).findOne({ _id: projector.name });
  if (!checkpoint?.generation) return false;
  const positions = await positionsOf(checkpoint, new Generation(db, projector, checkpoint.generation));
  const heads = await headsOf(await lanesFor(log, projector));
  return [...positions].some(([lane, position]) => {
    const head = heads.get(lane);
    return position && (!head || log.compare(position, head) > 0);
  });
}
