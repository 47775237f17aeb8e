import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { isDuplicateKey } from '@backend/platform/database';
import { Logger } from '@backend/platform/logger';
import { storeIn } from '@backend/platform/stores';
import type { ReplayView } from '@domain/api/admin';
import { EventLog } from '@domain/log/event-log';
import { Refusal } from '@domain/refusal';
import { PROJECTORS } from '@projections/projectors';
import { replay } from '@projections/runner/rebuild';
import { audited, type Operator } from './audit';

const BEAT_MS = 500;
/** After this long without a beat, its process is taken for dead. */
const SILENCE_MS = 15_000;
const LATEST = { _id: 'latest' };

interface StoredReplay extends ReplayView {
  _id: string;
  beatAt: Date;
}

/** A replay that the console started. Its progress is stored, so that any process can tell of it. */
@Injectable()
export class Replays implements BeforeApplicationShutdown {
  private readonly replays: Collection<StoredReplay>;
  private readonly stop = new AbortController();
  private running?: Promise<unknown>;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly logger: Logger,
  ) {
    this.replays = storeIn(db, 'replays');
  }

  async latest(): Promise<ReplayView | null> {
    const stored = await this.replays.findOne(LATEST);
    if (!stored) return null;
    const { _id, beatAt, ...view } = stored;
    const isAbandoned = view.state === 'running' && Date.now() - beatAt.getTime() > SILENCE_MS;
    return isAbandoned ? { ...view, state: 'failed', error: 'Its server stopped. Nothing was harmed.' } : view;
  }

  start(by: Operator): Promise<void> {
    return audited(this.db, by, { action: 'site.replay' }, async () => {
      const estimates = await Promise.all(PROJECTORS.map(({ category }) => this.log.estimate(category)));
      const total = estimates.reduce<number>((sum, count = 0) => sum + count, 0);
      const startedAt = new Date().toISOString();
      const isIdle = {
        ...LATEST,
        $or: [{ state: { $ne: 'running' as const } }, { beatAt: { $lt: new Date(Date.now() - SILENCE_MS) } }],
      };
      await this.replays
        .replaceOne(
          isIdle,
          { state: 'running', startedAt, events: 0, total, error: null, beatAt: new Date() },
          { upsert: true },
        )
        .catch((error: unknown) => {
          throw isDuplicateKey(error)
            ? new Refusal('conflict', 'replay_running', 'A replay is already running')
            : error;
        });
      this.running = this.run(startedAt);
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop.abort(new Error('Its server stopped. Nothing was harmed.'));
    await this.running;
  }

  private async run(startedAt: string): Promise<void> {
    const { db, log } = this;
    let events = 0;
    // If the database is away, the silence says so.
    const note = (fields: Partial<ReplayView> = {}) =>
      this.replays
        .updateOne({ ...LATEST, startedAt }, { $set: { ...fields, events, beatAt: new Date() } })
        .catch(() => undefined);
    const beat = setInterval(() => void note(), BEAT_MS);
    try {
      for (const projector of PROJECTORS)
        await replay({ db, log, projector }, { signal: this.stop.signal, onEvents: (count) => (events += count) });
      await note({ state: 'done' });
    } catch (error) {
      if (!this.stop.signal.aborted) this.logger.warn('A replay failed', error);
      await note({ state: 'failed', error: (error as Error).message });
    } finally {
      clearInterval(beat);
    }
  }
}
