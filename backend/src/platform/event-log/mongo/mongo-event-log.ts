import { randomUUID } from 'node:crypto';
import type { Collection, Db } from 'mongodb';
import { type EventLog, type Lane, LogUnavailable } from '@domain/log/event-log';
import { isSharded } from '@projections/support/sharding';
import type { LogOptions } from '../append-queue';
import { commitsIn, prepareCommits } from './commit';
import { type LaneOptions, MongoLane } from './mongo-lane';

const MAIN = 0;

interface Identity {
  _id: 'log';
  logId: string;
  /** The traffic lanes whose collections are ready. */
  lanes?: number[];
}

const identityIn = (db: Db): Collection<Identity> => db.collection('log.identity');

/** The main sequence, which also knows the traffic lanes. Each lane is a collection of the same form. */
export class MongoEventLog extends MongoLane implements EventLog {
  private readonly others = new Map<number, Lane>();
  private readonly prepared = new Set<number>();

  private constructor(
    private readonly db: Db,
    private readonly logId: string,
    private readonly options: LaneOptions,
  ) {
    super(MAIN, commitsIn(db, MAIN), options);
  }

  static async open(db: Db, options: LogOptions): Promise<MongoEventLog> {
    const identity = await identityIn(db).findOneAndUpdate(
      { _id: 'log' },
      { $setOnInsert: { logId: randomUUID() } },
      { upsert: true, returnDocument: 'after', writeConcern: { w: 'majority' } },
    );
    if (!identity) throw new LogUnavailable('The log has no identity');
    await prepareCommits(db, MAIN);
    const hearsOthersBy = (await isSharded(db)) ? 'fast polls' : 'change stream';
    return new MongoEventLog(db, identity.logId, { ...options, hearsOthersBy });
  }

  id(): Promise<string> {
    return Promise.resolve(this.logId);
  }

  async lanes(): Promise<Lane[]> {
    const { lanes = [] } = (await identityIn(this.db).findOne({ _id: 'log' })) ?? {};
    return [this, ...lanes.toSorted((a, b) => a - b).map((number) => this.lane(number))];
  }

  async openLane(number: number): Promise<Lane> {
    if (!this.prepared.has(number)) {
      await prepareCommits(this.db, number);
      await identityIn(this.db).updateOne({ _id: 'log' }, { $addToSet: { lanes: number } });
      this.prepared.add(number);
    }
    return this.lane(number);
  }

  purge(): Promise<void> {
    return Promise.resolve();
  }

  override async close(): Promise<void> {
    await Promise.all([super.close(), ...[...this.others.values()].map((lane) => lane.close())]);
  }

  private lane(number: number): Lane {
    // Whoever writes to a lane usually follows it too, and so hears of its commits without the database.
    const options = { ...this.options, hearsOthersBy: 'polls' } as const;
    const lane = this.others.get(number) ?? new MongoLane(number, commitsIn(this.db, number), options);
    this.others.set(number, lane);
    return lane;
  }
}
