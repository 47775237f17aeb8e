import type { AnyBulkWriteOperation } from 'mongodb';
import type { Device } from '../../domain/api/analytics';
import type { Effect, Hit, Visit } from '../../domain/traffic/visits';
import type { Target } from '../runner/projector';
import type { LocalTime } from './calendar';
import {
  COUNTERS,
  linkKey,
  NO_DAY,
  rollupsIn,
  TALLIES,
  type Counter,
  type Dimension,
  type Rollup,
  type TallyName,
} from './documents';

export interface Context extends LocalTime {
  part: string;
  hit: Hit;
  /** The visitor's. */
  device: Device;
  /** Minus one takes back what the hit once added. */
  sign: 1 | -1;
}

type Place = [Dimension, string];

const TOTAL: Place = ['total', ''];
const arrivalOf = ({ source, referrer, campaign }: Visit): Place[] => [
  ['source', source],
  ['referrer', referrer],
  ['campaign', campaign],
];

/** Sums what a batch adds to the rollups, so that each one is written once. */
export class RollupChanges {
  private readonly changes = new Map<string, Rollup>();

  add(effect: Effect, { part, hit, device, day: hitDay, hour, sign }: Context): void {
    const rows = (day: string, places: Place[]) =>
      places.map(([dimension, value]) => this.row(part, dimension, day, device, value));
    const count = (day: string, places: Place[], counter: Counter, amount = 1) => {
      for (const row of rows(day, places)) row[counter] = (row[counter] ?? 0) + amount * sign;
    };
    const tally = (day: string, places: Place[], name: TallyName, key: string) => {
      for (const row of rows(day, places)) addTo((row[name] ??= {}), key, sign);
    };
    const overTime: Place[] = [TOTAL, ['hour', String(hour)], ['shown', `${hour}@${hit.pageVersion}`]];

    switch (effect.kind) {
      case 'view':
        return count(hitDay, overTime, 'views');
      case 'click': {
        const places = [...overTime, ...arrivalOf(effect.visit)];
        count(hitDay, places, 'clicks');
        tally(hitDay, places, 'links', linkKey(hit.linkId ?? ''));
        count(NO_DAY, [['link', hit.linkId ?? '']], 'clicks');
        return count(effect.visit.day, [TOTAL], 'bounces', effect.endsBounce ? -1 : 0);
      }
      case 'visit':
        count(effect.visit.day, [TOTAL, ...arrivalOf(effect.visit)], 'visits');
        return count(effect.visit.day, [TOTAL], 'bounces');
      case 'visitorDay': {
        const { visit, previousDay = NO_DAY } = effect;
        const client: Place[] = [
          ['device', hit.device],
          ['browser', hit.browser],
          ['system', hit.system],
          ['country', hit.country],
        ];
        if (hit.isDaily) tally(visit.day, [TOTAL], 'dailyVisitors', previousDay);
        return tally(visit.day, [TOTAL, ...client, ...arrivalOf(visit)], 'visitors', previousDay);
      }
      case 'visibleTime':
        count(effect.visit.day, [TOTAL], 'visibleMs', effect.addedMs);
        return count(effect.visit.day, [TOTAL], 'timedVisits', Number(effect.isFirst));
    }
  }

  /** Zeros are removed, so that the documents do not depend on whether something was ever taken back. */
  async write({ generation, session }: Target): Promise<void> {
    if (this.changes.size === 0) return;
    const ids = [...this.changes.keys()];
    const stored = await rollupsIn(generation)
      .find({ _id: { $in: ids } }, { session, batchSize: ids.length })
      .toArray();
    const before = new Map(stored.map((rollup) => [rollup._id, rollup]));

    const writes = [...this.changes].map(([_id, change]): AnyBulkWriteOperation<Rollup> => {
      const replacement = sum(change, before.get(_id));
      return replacement
        ? { replaceOne: { filter: { _id }, replacement, upsert: true } }
        : { deleteOne: { filter: { _id } } };
    });
    await rollupsIn(generation).bulkWrite(writes, { session });
  }

  private row(part: string, dimension: Dimension, day: string, device: Device, value: string): Rollup {
    // In this order, a dimension's days are one range of the primary index.
    const _id = `${part}/${dimension}/${day}/${device}/${value}`;
    let row = this.changes.get(_id);
    if (!row) this.changes.set(_id, (row = { _id, day, device, value }));
    return row;
  }
}

function addTo(tally: Record<string, number>, key: string, amount: number): void {
  const total = (tally[key] ?? 0) + amount;
  if (total === 0) delete tally[key];
  else tally[key] = total;
}

function sum(change: Rollup, before?: Rollup): Rollup | undefined {
  const figures: Partial<Rollup> = {};
  for (const counter of COUNTERS) {
    const total = (before?.[counter] ?? 0) + (change[counter] ?? 0);
    if (total !== 0) figures[counter] = total;
  }
  for (const name of TALLIES) {
    const tally = { ...before?.[name] };
    for (const [key, amount] of Object.entries(change[name] ?? {})) addTo(tally, key, amount);
    if (Object.keys(tally).length > 0) figures[name] = tally;
  }
  const { _id, day, device, value } = change;
  return Object.keys(figures).length > 0 ? { _id, day, device, value, ...figures } : undefined;
}
