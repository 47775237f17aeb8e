import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { inTransaction } from '@backend/platform/database';
import type { JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { storeIn } from '@backend/platform/stores';
import type { ReplayView } from '@domain/api/admin';
import { EventLog } from '@domain/log/event-log';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { PROJECTORS } from '@projections/projectors';
import { estimateFor } from '@projections/runner/lanes';
import { replay } from '@projections/runner/rebuild';
import { audited, type Operator } from './audit';

const REPLAY: JobType = { name: 'replay', concurrency: 1, backoff: () => undefined, isLong: true };
const LATEST = { _id: 'latest' };

/** A replay that the console started. Its progress is stored, so that any process can tell of it. */
@Injectable()
export class Replays {
  private readonly replays: Collection<
    Pick<ReplayView, 'startedAt' | 'events' | 'total'> & { _id: string; state?: 'done' }
  >;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly jobs: Jobs,
  ) {
    this.replays = storeIn(db, 'replays');
    jobs.handle(REPLAY, (_data, { signal }) => this.run(signal));
  }

  async latest(): Promise<ReplayView | null> {
    const [job] = await this.jobs.find([REPLAY.name]);
    const progress = await this.replays.findOne(LATEST);
    if (!progress) return null;
    const { startedAt, events, total } = progress;
    const state = job?.dueAt ? 'running' : (progress.state ?? 'failed');
    return { state, startedAt, events, total, error: job?.error?.message ?? null };
  }

  start(by: Operator): Promise<void> {
    return audited(this.db, by, { action: 'site.replay' }, async () => {
      const estimates = await Promise.all(PROJECTORS.map((projector) => estimateFor(this.log, projector)));
      const total = estimates.reduce<number>((sum, count = 0) => sum + count, 0);
      await inTransaction(this.db, async (session) => {
        const progress = { startedAt: new Date().toISOString(), events: 0, total };
        await this.replays.replaceOne(LATEST, progress, { upsert: true, session });
        // After the write, on which two starts at once conflict.
        if ((await this.latest())?.state === 'running')
          throw new Refusal('conflict', 'replay_running', msg.replayRunning());
        await this.jobs.add(REPLAY, {}, { id: REPLAY.name }, session);
      });
    });
  }

  private async run(signal: AbortSignal): Promise<void> {
    const { db, log } = this;
    let events = 0;
    // If the database is away, the replay itself finds out.
    const onEvents = (count: number) =>
      void this.replays.updateOne(LATEST, { $max: { events: (events += count) } }).catch(() => undefined);
    for (const projector of PROJECTORS) await replay({ db, log, projector }, { signal, onEvents });
    await this.replays.updateOne(LATEST, { $max: { events }, $set: { state: 'done' } });
  }
}
