import type { Db } from 'mongodb';
import type { JobCounts } from '@domain/api/admin';
import { jobsIn } from './job';

/** By name. A periodic job counts only while it is late or in trouble. */
export function countJobs(db: Db): Promise<JobCounts[]> {
  const now = new Date();
  const isWaiting = { $toBool: '$dueAt' };
  const isLate = { $and: [isWaiting, { $lte: ['$dueAt', now] }] };
  const waitingSince = {
    $cond: ['$isPeriodic', '$dueAt', { $cond: [{ $or: [isLate, '$error'] }, '$createdAt', now] }],
  };
  return jobsIn(db)
    .aggregate<JobCounts>([
      { $match: { $or: [{ isPeriodic: { $ne: true } }, { error: { $exists: true } }, { dueAt: { $lte: now } }] } },
      {
        $group: {
          _id: '$name',
          waiting: { $sum: { $cond: [isWaiting, 1, 0] } },
          failed: { $sum: { $cond: [isWaiting, 0, 1] } },
          oldest: { $min: { $cond: [isWaiting, waitingSince, now] } },
        },
      },
      {
        $project: {
          _id: 0,
          name: '$_id',
          waiting: 1,
          failed: 1,
          oldestMs: { $max: [0, { $subtract: [now, '$oldest'] }] },
        },
      },
      { $sort: { name: 1 } },
    ])
    .toArray();
}
