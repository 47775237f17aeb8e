import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Db } from 'mongodb';
import type { ProjectionStatus } from '@domain/api/health';
import { EventLog } from '@domain/log/event-log';
import { type Announcement, followAnnouncements, prepareAnnouncements } from '@projections/announcements/announcements';
import { acknowledge, stopListening } from '@projections/announcements/receipts';
import { PROJECTORS } from '@projections/projectors';
import { ReadModelNotReady } from '@projections/runner/checkpoint';
import type { Projection } from '@projections/runner/projection';
import type { PageChange, Projector } from '@projections/runner/projector';
import { runProjection } from '@projections/runner/runner';
import { projectionStatus } from '@projections/runner/status';
import { pause } from '@projections/support/pause';
import { TrafficWriter } from './event-log/traffic-writer';
import { waitOutFailover } from './failover';
import { Logger } from './logger';
import { Secrets, SECRETS } from './secrets';

const CATCH_UP_AT_START_MS = 5000;

/** The name under which changes to pages' members are announced. */
export const TEAMS = { name: 'teams' };

/** The same for changes to pages' domains. */
export const DOMAINS = { name: 'domains' };

/** The same for the site's name and look. */
export const BRAND = { name: 'brand' };
/** The same for the end of any session. */
export const SESSIONS = { name: 'sessions' };

/** Runs the projectors, and tells this process what any process has projected. */
@Injectable()
export class ReadModels implements OnModuleInit, OnApplicationShutdown {
  private readonly announcements = new EventEmitter<Record<string, [Announcement['changes']]>>().setMaxListeners(0);
  private readonly stop = new AbortController();
  private readonly projections: Projection[];
  private readonly heard = new LRUCache<string, true>({ max: 1000 });
  private readonly processId = randomUUID();
  private running: Promise<void>[] = [];
  private reloaded: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Db,
    log: EventLog,
    private readonly logger: Logger,
    secrets: Secrets,
    traffic: TrafficWriter,
  ) {
    this.reloadOnChange(SECRETS, () => secrets.reload(db));
    const ownLane = () => traffic.ownLane;
    this.projections = PROJECTORS.map((projector) => ({ projector, log, db, onAnnouncement: this.hear, ownLane }));
  }

  async onModuleInit(): Promise<void> {
    await waitOutFailover(this.logger, () => prepareAnnouncements(this.db));
    this.running = [this.relayAnnouncements(), ...this.projections.map((projection) => this.run(projection))];

    // A short backlog is best cleared before the first request; a long one shows in /health.
    await this.catchUp(AbortSignal.timeout(CATCH_UP_AT_START_MS)).catch(() => undefined);
  }

  async onApplicationShutdown(): Promise<void> {
    this.stop.abort();
    await Promise.all(this.running);
    // If the database is down, this process stays listed as a listener until it misses an announcement.
    await Promise.race([
      stopListening(this.db, this.processId).catch(() => undefined),
      setTimeout(500, null, { ref: false }),
    ]);
  }

  statuses(): Promise<ProjectionStatus[]> {
    return Promise.all(this.projections.map(projectionStatus));
  }

  /** Waits until everything that is in the log now has been projected, by whichever process. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const start = Date.now();
    for (; ; await pause(50, signal)) {
      signal.throwIfAborted();
      const waitedMs = Date.now() - start;
      const statuses = await this.statuses();
      const stopped = statuses.find(({ state }) => state === 'stopped');
      if (stopped) throw new ReadModelNotReady(`The ${stopped.name} projector has stopped: ${stopped.error}`);
      if (statuses.every(({ state, lagMs }) => state === 'running' && lagMs <= waitedMs)) return;
    }
  }

  /** `everything` follows a rebuild, or a spell in which changes may have gone unheard. */
  onChange(topic: { name: string }, listener: (changes: PageChange[] | 'everything') => void): void {
    this.announcements.on(topic.name, listener);
  }

  /** For a copy in memory. Reloads run in turn, and an announcement is acknowledged only after them. */
  reloadOnChange(topic: { name: string }, reload: (changes: Announcement['changes']) => Promise<unknown>): void {
    this.onChange(topic, (changes) => {
      // A failure means that the database is away, and everything is announced when it is back.
      this.reloaded = this.reloaded.then(() => reload(changes)).catch(() => undefined);
    });
  }

  /** Asks again after each of the projector's batches. Says whether it came true in time, and never fails. */
  async waitUntil(projector: Projector, isTrue: () => Promise<boolean>, withinMs: number): Promise<boolean> {
    const done = new AbortController();
    void pause(withinMs, done.signal).then(() => done.abort());
    while (!done.signal.aborted) {
      // Listening starts before the read, so that a change between the two is not missed.
      const changed = once(this.announcements, projector.name, done).catch(() => undefined);
      if (await Promise.race([isTrue().catch(() => false), changed.then(() => false)])) {
        done.abort();
        return true;
      }
      await changed;
    }
    return false;
  }

  private run(projection: Projection): Promise<void> {
    const onError = (error: unknown) =>
      this.logger.warn(`The ${projection.projector.name} projector is held up`, error);
    return runProjection(projection, this.stop.signal, onError);
  }

  /** Tells this process alone. */
  readonly hear = ({ id, projector, changes }: Announcement): void => {
    if (id && this.heard.delete(id)) return;
    if (id) this.heard.set(id, true);
    this.announcements.emit(projector, changes);
  };

  private relayAnnouncements(): Promise<void> {
    const confirm = (...heard: string[]) => void acknowledge(this.db, this.processId, ...heard).catch(() => undefined);
    const onAnnouncement = (announcement: Announcement) => {
      this.hear(announcement);
      const { receipt } = announcement;
      if (receipt) void this.reloaded.then(() => confirm(receipt));
    };
    const onGap = () => {
      for (const { name } of [...PROJECTORS, SECRETS, TEAMS, DOMAINS, BRAND, SESSIONS])
        this.hear({ projector: name, changes: 'everything' });
      confirm();
    };
    return followAnnouncements(this.db, { onAnnouncement, onGap }, this.stop.signal);
  }
}
