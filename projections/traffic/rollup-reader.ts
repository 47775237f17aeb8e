import type { ClientSession, Document } from 'mongodb';
import { DEVICES, type Period, type ReportQuery } from '../../domain/api/analytics';
import type { Showing } from '../../domain/auto-sort/exposure';
import type { Generation } from '../runner/generation';
import { endOfDay, HOUR_MS, startOfDay } from './calendar';
import {
  clickKey,
  hitsIn,
  linkIdOf,
  linkKey,
  rollupsIn,
  under,
  type Counter,
  type Dimension,
  type Partition,
  type Rollup,
} from './documents';

export type Sums = Record<Counter | 'visitors' | 'dailyVisitors', number> & { key: string };

/** Sums one page's rollups, under one set of filters. */
export class RollupReader {
  constructor(
    private readonly generation: Generation,
    readonly partition: Partition,
    private readonly filters: Pick<ReportQuery, 'device' | 'linkId'>,
    private readonly session?: ClientSession,
  ) {}

  /** One row for each day that has any, or for each value, the largest first. */
  sums(dimension: Dimension, period: Period, by: 'day' | 'value', limit?: number): Promise<Sums[]> {
    const { linkId } = this.filters;
    const clicks = linkId ? { $getField: { field: linkKey(linkId), input: '$links' } } : '$clicks';
    const group = {
      _id: `$${by}`,
      clicks: { $sum: clicks },
      ...Object.fromEntries(
        ['views', 'visits', 'bounces', 'timedVisits', 'visibleMs'].map((name) => [name, { $sum: `$${name}` }]),
      ),
      visitors: { $sum: firstSeenIn(period, '$visitors') },
      dailyVisitors: { $sum: dimension === 'total' ? firstSeenIn(period, '$dailyVisitors') : 0 },
    };
    return this.aggregate<Sums>(dimension, period, [
      { $group: group },
      { $sort: { visitors: -1, visits: -1, clicks: -1, _id: 1 } },
      ...(limit ? [{ $limit: limit }] : []),
      { $set: { key: '$_id' } },
    ]);
  }

  async topLinks(period: Period, limit: number): Promise<{ linkId: string; clicks: number }[]> {
    const { linkId } = this.filters;
    const rows = await this.aggregate<{ _id: string; clicks: number }>('total', period, [
      { $project: { link: { $objectToArray: '$links' } } },
      { $unwind: '$link' },
      { $match: linkId ? { 'link.k': linkKey(linkId) } : {} },
      { $group: { _id: '$link.k', clicks: { $sum: '$link.v' } } },
      { $sort: { clicks: -1, _id: 1 } },
      { $limit: limit },
    ]);
    return rows.map(({ _id, clicks }) => ({ linkId: linkIdOf(_id), clicks }));
  }

  async showings(period: Period): Promise<Showing[]> {
    const rows = await this.aggregate<Rollup>('shown', period, []);
    return rows.map(({ day, value, views = 0, links = {} }) => {
      const [hour = 0, version = 0] = value.split('@').map(Number);
      const from = startOfDay(day, this.partition.timeZone) + hour * HOUR_MS;
      const clicks = new Map(Object.entries(links).map(([key, count]) => [linkIdOf(key), count]));
      return { version, from, to: from + HOUR_MS, views, clicks };
    });
  }

  /** A maximum cannot be taken back like a count, so it comes from an index and not a rollup. */
  async lastClick(linkId: string, { from, to }: Period): Promise<number> {
    const { part, timeZone } = this.partition;
    const devices = this.filters.device ? [this.filters.device] : DEVICES;
    const click = { $in: devices.map((device) => clickKey(part, linkId, device)) };
    const time = { $gte: startOfDay(from, timeZone), $lt: endOfDay(to, timeZone) };
    const hit = await hitsIn(this.generation).findOne({ click, time }, { sort: { time: -1 }, session: this.session });
    return hit?.time ?? time.$gte;
  }

  private aggregate<Row extends Document>(
    dimension: Dimension,
    { from, to }: Period,
    stages: Document[],
  ): Promise<Row[]> {
    const prefix = `${this.partition.part}/${dimension}`;
    const _id = { $gt: under(`${prefix}/${from}`).$gt, $lt: under(`${prefix}/${to}`).$lt };
    const match = { $match: { _id, device: this.filters.device } };
    return rollupsIn(this.generation)
      .aggregate<Row>([match, ...stages], { session: this.session, batchSize: 10_000 })
      .toArray();
  }
}

/** Those whose previous day lies before the period, so that each visitor counts on their first day in it. */
function firstSeenIn({ from }: Period, tally: string): Document {
  const input = { $objectToArray: tally };
  return {
    $reduce: {
      input,
      initialValue: 0,
      in: { $add: ['$$value', { $cond: [{ $lt: ['$$this.k', from] }, '$$this.v', 0] }] },
    },
  };
}
