import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Db, type UpdateFilter } from 'mongodb';
import { pagesProjector } from '../../../../projections/pages/pages-projector';
import { pause } from '../../../../projections/support/pause';
import { isUnavailable } from '../../platform/http/errors';
import { Logger } from '../../platform/logger';
import { ReadModels } from '../../platform/read-models';
import { Settings } from '../../platform/settings';
import { Outbox } from './outbox';
import { ATTEMPT_MS, WebhookSender } from './sender';
import { deliveriesIn, type Delivery, webhooksIn } from './webhook';

const POLL_MS = 1000;
/** For a change whose announcement was heard while the database was away. */
const SWEEP_MS = 5 * 60_000;
/** How long a delivery is left to the process that took it. */
const LEASE_MS = ATTEMPT_MS + 5000;
/** Between attempts. They add up to a day. */
const BACKOFF_SECONDS = [5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 30_000];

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
    private readonly outbox: Outbox,
    private readonly readModels: ReadModels,
    private readonly sender: WebhookSender,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.settings.webhooks) return;
    this.readModels.onChange(pagesProjector, (changes) => {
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
      if (pageIds?.length !== 0) await this.outbox.addChanges(pageIds);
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
      const { _id, attempts } = delivery;
      const webhook = await webhooksIn(this.db).findOne({ _id: webhookId });
      const outcome = webhook && (await this.sender.send(webhook, delivery));
      if (this.stop.signal.aborted) return;
      await (outcome
        ? deliveries.updateOne({ _id, attempts }, afterAttempt(attempts, outcome))
        : deliveries.deleteOne({ _id }));
    }
  }

  private readonly report = (error: unknown): undefined => {
    if (!this.stop.signal.aborted && !isUnavailable(error)) this.logger.warn('Sending webhooks failed', error);
  };
}

function afterAttempt(
  earlier: number,
  { isDelivered, result }: { isDelivered: boolean; result: string },
): UpdateFilter<Delivery> {
  const seconds = isDelivered ? undefined : BACKOFF_SECONDS[earlier];
  const $set = { attempts: earlier + 1, result };
  if (seconds) return { $set: { ...$set, dueAt: new Date(Date.now() + seconds * 1000) } };
  return { $set: { ...$set, state: isDelivered ? 'delivered' : 'failed' }, $unset: { dueAt: true } };
}
