import type { Db } from 'mongodb';
import type { JobCounts } from '@domain/api/admin';
import { jobsIn } from './job';

/** By name. A periodic job counts only while it is late or failing, and not at all once it is no longer `handled`. */
export function countJobs(db: Db, handled: string[]): Promise<JobCounts[]> {
  const now = new Date();
  const isInTrouble = { $or: [{ error: { $exists: true } }, { dueAt: { $lte: now } }] };
  const isWaiting = { $toBool: '$dueAt' };
  const isLate = { $and: [isWaiting, { $lte: ['$dueAt', now] }] };
  const waitingSince = {
    $cond: ['$isPeriodic', '$dueAt', { $cond: [{ $or: [isLate, '$error'] }, '$createdAt', now] }],
  };
  return jobsIn(db)
    .aggregate<JobCounts>([
      { $match: { $or: [{ isPeriodic: { $ne: true } }, { name: { $in: handled }, ...isInTrouble }] } },
      {
        $group: {
          _id: '$name',
          waiting: { $sum: { $cond: [isWaiting, 1, 0] } },
          failed: { $sum: { $cond: [isWaiting, 0, 1] } },
          oldest: { $min: { $cond: [isWaiting, waitingSince, now] } },
        },
      },
      { $set: { name: '$_id', oldestMs: { $max: [0, { $subtract: [now, '$oldest'] }] } } },
      { $unset: ['_id', 'oldest'] },
      { $sort: { name: 1 } },
    ])
    .toArray();
}
