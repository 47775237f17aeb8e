import { Injectable } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import { JobFailure, type JobRun, newJob } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Settings } from '@backend/platform/settings';
import { word } from '@domain/messages/message';
import { replaceAll } from '@projections/support/replace-all';
import { BACKOFF_SECONDS, DELIVER } from './delivery-rules';
import { WebhookSender } from './sender';
import { deliveriesIn, type Delivery, keptForAWeek, webhooksIn } from './webhook';
import { WebhookHealth } from './webhook-health';

/** Sends deliveries through the queue. Each webhook is a group of its own, so a slow receiver holds up only itself. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly db: Db,
    private readonly health: WebhookHealth,
    private readonly jobs: Jobs,
    private readonly sender: WebhookSender,
    settings: Settings,
  ) {
    if (settings.webhooks) jobs.handle(DELIVER, (_data, run) => this.attempt(run));
  }

  async add(deliveries: Delivery[], session: ClientSession): Promise<void> {
    await replaceAll(deliveriesIn(this.db), deliveries, session);
    // Due since its event, so that a webhook's deliveries go out in order.
    const jobs = deliveries.map(({ _id: id, webhookId, pageId, timestamp }) =>
      newJob(DELIVER, {}, { id, groupKey: webhookId, pageId, dueAt: new Date(timestamp) }),
    );
    await this.jobs.addAll(jobs, session);
  }

  private async attempt({ id: _id, signal }: JobRun): Promise<Date | void> {
    const deliveries = deliveriesIn(this.db);
    const delivery = await deliveries.findOne({ _id, state: { $ne: 'delivered' } });
    const webhook = delivery && (await webhooksIn(this.db).findOne({ _id: delivery.webhookId }));
    if (webhook?.trouble === 'disabled') return this.health.dropPending(webhook._id);
    if (webhook?.notBefore && webhook.notBefore > new Date()) return webhook.notBefore;
    const outcome = webhook && (await this.sender.send(webhook, delivery, signal));
    if (signal.aborted) return new Date();
    if (!outcome) return void (await deliveries.deleteOne({ _id, state: 'pending' }));

    const { verdict, result, notBefore } = outcome;
    const isGivenUp = verdict === 'failed' && delivery.attempts >= BACKOFF_SECONDS.length;
    const state = verdict === 'delivered' ? verdict : verdict === 'gone' || isGivenUp ? 'failed' : 'pending';
    await deliveries.updateOne(
      { _id },
      { $set: { state, result, ...(state !== 'pending' && keptForAWeek()) }, $inc: { attempts: 1 } },
    );
    await this.health.noteAttempt(webhook, outcome);
    if (isGivenUp) await this.health.noteGivenUp(webhook, outcome);
    // The path of a webhook's address is often its secret, which operators must not see.
    if (verdict === 'failed')
      throw new JobFailure(word(result, 'en').replace(/(https?:\/\/[^/\s]+)\S*/g, '$1'), {
        notBefore,
        isFinal: isGivenUp,
      });
  }
}
