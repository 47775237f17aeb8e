import { once } from 'node:events';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { type Appended, EventLog, FIRST_LANE, type Lane, type NewEvent } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { Lease } from '@projections/runner/lease';
import { pause } from '@projections/support/pause';
import { waitOutFailover } from '../failover';
import { Logger } from '../logger';

const RETRY_AFTER_MS = 1000;

/**
 * Appends traffic. A server leases a lane for itself, and a command borrows the first. The lease only spares
 * writers a race: two in one lane are slower, and lose nothing.
 */
@Injectable()
export class TrafficWriter implements BeforeApplicationShutdown {
  private leased?: Lane;
  private readonly stop = new AbortController();
  private holding?: Promise<void>;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly logger: Logger,
  ) {}

  get ownLane(): number | undefined {
    return this.leased?.number;
  }

  append(pageId: string, events: NewEvent[]): Promise<Appended> {
    const appendTo = (lane: Lane) => lane.append(trafficStream(pageId), events, 'any');
    return this.leased ? appendTo(this.leased) : this.log.openLane(FIRST_LANE).then(appendTo);
  }

  async start(): Promise<void> {
    this.holding = this.hold(await waitOutFailover(this.logger, () => this.leaseFirstFree()));
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await this.holding;
  }

  /** After a long silence, another server may have taken the lane. This one then moves on. */
  private async hold(first: Lease): Promise<void> {
    for (let lease: Lease | undefined = first; ; lease = await this.leaseFirstFree().catch(() => undefined)) {
      const ended = lease && AbortSignal.any([this.stop.signal, lease.signal]);
      if (ended && !ended.aborted) await once(ended, 'abort');
      await lease?.release();
      await pause(RETRY_AFTER_MS, this.stop.signal);
      if (this.stop.signal.aborted) return;
    }
  }

  private async leaseFirstFree(): Promise<Lease> {
    for (let number = FIRST_LANE; ; number++) {
      const lease = await Lease.acquire(this.db, `writer.${number}`);
      if (!lease) continue;
      try {
        this.leased = await this.log.openLane(number);
        return lease;
      } catch (error) {
        await lease.release();
        throw error;
      }
    }
  }
}
