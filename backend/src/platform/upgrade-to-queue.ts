import type { Db } from 'mongodb';
import type { JobName } from '@domain/api/job-name';
import { cutoffsIn, erasuresIn } from '@projections/erasures';
import { checkpoints } from '@projections/runner/checkpoint';
import { REACTORS } from '@projections/runner/reactors';
import { replaceAll } from '@projections/support/replace-all';
import { type JobOptions, jobsIn, newJob } from './jobs/job';
import { storeIn } from './stores';

type Owned = { _id: string; pageId: string };

/** Format 2 kept unfinished work in the documents that it was about. Each piece becomes a job. */
export async function queueUnfinishedWork(db: Db): Promise<void> {
  const add = (name: JobName, data: object, options: JobOptions) =>
    replaceAll(jobsIn(db), [newJob({ name }, data, options)]);

  const deliveries = storeIn<Owned & { webhookId: string; attempts: number; dueAt?: Date }>(db, 'webhookDeliveries');
  for await (const { _id: id, pageId, webhookId, attempts, dueAt } of deliveries.find({ dueAt: { $exists: true } })) {
    await replaceAll(jobsIn(db), [
      { ...newJob({ name: 'webhook' }, {}, { id, pageId, groupKey: webhookId, dueAt }), failures: attempts },
    ]);
    await deliveries.updateOne({ _id: id }, { $unset: { dueAt: true, expiresAt: true } });
  }
  // Its outbox may have been behind the log. Each webhook's `version` says which events are new to it.
  if (await storeIn(db, 'webhooks').findOne())
    await checkpoints(db).updateOne({ _id: REACTORS }, { $setOnInsert: { position: null } }, { upsert: true });

  const subscribers = storeIn<Owned & { consentedAt: Date; confirmedAt?: Date; isNews?: true }>(db, 'subscribers');
  for await (const { _id: subscriberId, pageId, consentedAt, confirmedAt } of subscribers.find({ isNews: true })) {
    const time = confirmedAt ?? consentedAt;
    const trigger = { pageId, type: 'subscriber.added', time, about: { subscriberId } };
    await add('trigger-webhooks', trigger, { id: `subscriber.added.${subscriberId}`, pageId });
    await subscribers.updateOne({ _id: subscriberId }, { $unset: { isNews: true } });
  }

  for (const pageId of await erasuresIn(db).distinct('_id', { isPending: true }))
    await add('erase-page', { pageId }, { id: `erase-page.${pageId}` });
  for (const pageId of await cutoffsIn(db).distinct('_id', { isPending: true }))
    await add('erase-traffic', { pageId }, { id: `erase-traffic.${pageId}`, pageId });
  await storeIn(db, 'replays').deleteMany({ state: { $in: ['running', 'failed'] } });
}
