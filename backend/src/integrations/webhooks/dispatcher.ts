import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Db } from 'mongodb';
import { isUnavailable } from '@backend/platform/http/errors';
import { Logger } from '@backend/platform/logger';
import { ReadModels, TEAMS } from '@backend/platform/read-models';
import { Settings } from '@backend/platform/settings';
import { pagesProjector } from '@projections/pages/pages-projector';
import { pause } from '@projections/support/pause';
import { ATTEMPT_MS, nextAttemptAt, type Outcome } from './delivery-rules';
import { Outbox } from './outbox';
import { WebhookSender } from './sender';
import { deliveriesIn, type Delivery, dueAt, type StoredWebhook, webhooksIn } from './webhook';
import { WebhookHealth } from './webhook-health';

const POLL_MS = 1000;
/** For a change whose announcement was heard while the database was away. */
const SWEEP_MS = 5 * 60_000;
/** How long a delivery is left to the process that took it. */
const LEASE_MS = ATTEMPT_MS + 5000;

/** Fills and empties the outbox. Each webhook has a lane of its own, so a slow receiver holds up only itself. */
@Injectable()
export class Dispatcher implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stop = new AbortController();
  private readonly lanes = new Map<string, Promise<unknown>>();
  private readonly changedPages = new Set<string>();
  private sweepAt = 0;
  private running?: Promise<void>;

  constructor(
    private readonly db: Db,
    private readonly health: WebhookHealth,
    private readonly outbox: Outbox,
    private readonly readModels: ReadModels,
    private readonly sender: WebhookSender,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.settings.webhooks) return;
    for (const topic of [pagesProjector, TEAMS])
      this.readModels.onChange(topic, (changes) => {
        if (changes === 'everything') this.sweepAt = 0;
        else for (const { pageId } of changes) this.changedPages.add(pageId);
      });
    this.running = this.run();
  }

  /** Attempts under way are not waited for: their leases run out, and they are made again. */
  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    for (const { signal } = this.stop; !signal.aborted; await pause(POLL_MS, signal)) {
      await this.fill().catch(this.report);
      for (const id of (await deliveriesIn(this.db)
        .distinct('webhookId', { dueAt: { $lte: new Date() } })
        .catch(this.report)) ?? []) {
        if (!this.lanes.has(id))
          this.lanes.set(
            id,
            this.drain(id)
              .catch(this.report)
              .finally(() => this.lanes.delete(id)),
          );
      }
    }
  }

  private async fill(): Promise<void> {
    const pageIds = Date.now() >= this.sweepAt ? undefined : [...this.changedPages];
    this.changedPages.clear();
    if (!pageIds) this.sweepAt = Date.now() + SWEEP_MS;
    try {
      if (pageIds?.length !== 0) {
        await this.outbox.addChanges(pageIds);
        await this.health.noteFormerOwners(pageIds);
      }
    } catch (error) {
      // Nothing else would name these pages until their next change.
      if (isUnavailable(error)) this.sweepAt = 0;
      throw error;
    }
    await this.outbox.addSubscribers();
  }

  private async drain(webhookId: string): Promise<void> {
    const deliveries = deliveriesIn(this.db);
    while (!this.stop.signal.aborted) {
      const lease = { $set: { dueAt: new Date(Date.now() + LEASE_MS) } };
      const delivery = await deliveries.findOneAndUpdate({ webhookId, dueAt: { $lte: new Date() } }, lease, {
        sort: { dueAt: 1, 'data.version': 1 },
      });
      if (!delivery) return;
      const webhook = await webhooksIn(this.db).findOne({ _id: webhookId });
      if (webhook?.trouble === 'disabled') return this.health.dropPending(webhookId);
      if (webhook?.notBefore && webhook.notBefore > new Date()) return this.postpone(delivery, webhook.notBefore);
      const outcome = webhook && (await this.sender.send(webhook, delivery));
      if (this.stop.signal.aborted) return;
      await (outcome ? this.record(webhook, delivery, outcome) : deliveries.deleteOne({ _id: delivery._id }));
    }
  }

  /** With the others of its webhook that are due. */
  private async postpone({ _id, webhookId }: Delivery, until: Date): Promise<void> {
    const due = { webhookId, state: 'pending' as const, $or: [{ _id }, { dueAt: { $lte: new Date() } }] };
    await deliveriesIn(this.db).updateMany(due, { $set: dueAt(until) });
  }

  private async record(webhook: StoredWebhook, { _id, attempts }: Delivery, outcome: Outcome): Promise<void> {
    const next = nextAttemptAt(outcome, attempts + 1, new Date());
    const $set = { attempts: attempts + 1, result: outcome.result };
    await deliveriesIn(this.db).updateOne(
      { _id, attempts },
      next
        ? { $set: { ...$set, state: 'pending', ...dueAt(next) } }
        : {
            $set: { ...$set, state: outcome.verdict === 'delivered' ? 'delivered' : 'failed' },
            $unset: { dueAt: true },
          },
    );
    await this.health.noteAttempt(webhook, outcome);
    if (outcome.verdict === 'failed' && !next) await this.health.noteGivenUp(webhook, outcome);
  }

  private readonly report = (error: unknown): undefined => {
    if (!this.stop.signal.aborted && !isUnavailable(error)) this.logger.warn('Sending webhooks failed', error);
  };
}
