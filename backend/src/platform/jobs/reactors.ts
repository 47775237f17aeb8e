import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import type { ProjectionStatus } from '@domain/api/health';
import { EventLog } from '@domain/log/event-log';
import { prepareReactors, type Reactor, REACTORS, runReactors } from '@projections/runner/reactors';
import { projectionStatus } from '@projections/runner/status';
import { waitOutFailover } from '../failover';
import { Logger } from '../logger';

/** Runs the reactors, which turn page events into jobs. */
@Injectable()
export class Reactors implements BeforeApplicationShutdown {
  private readonly reactors: Reactor[] = [];
  private readonly stop = new AbortController();
  private running?: Promise<void>;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly logger: Logger,
  ) {}

  add(reactor: Reactor): void {
    this.reactors.push(reactor);
  }

  async start(): Promise<void> {
    const stores = { db: this.db, log: this.log };
    await waitOutFailover(this.logger, () => prepareReactors(stores));
    const onError = (error: unknown) => this.logger.warn('The reactors are held up', error);
    this.running = runReactors(stores, this.reactors, this.stop.signal, onError);
  }

  status(): Promise<ProjectionStatus> {
    return projectionStatus({ db: this.db, log: this.log, projector: { name: REACTORS, category: 'page' } });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await this.running;
  }
}
