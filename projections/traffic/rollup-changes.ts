import { DEVICES, type Device } from '../../domain/api/analytics';
import { dayNumber } from '../../domain/traffic/period';
import type { Effect, Hit, Visit } from '../../domain/traffic/visits';
import type { Target } from '../runner/projector';
import { minuteOf, type LocalTime } from './calendar';
import { findIn, rewrite, rollupsIn, type Partition } from './documents';
import {
  blockOf,
  cellOf,
  linkKey,
  minuteCellOf,
  MINUTES_IN_HOUR,
  rowPrefix,
  SLOTS,
  visitorSlot,
  withChanges,
  type Cells,
  type Dimension,
  type Rollup,
  type RowKind,
} from './rollups';

export interface Context {
  partition: Partition;
  hit: Hit;
  local: LocalTime;
  /** The visitor's. */
  device: Device;
  /** Minus one takes back what the hit once added. */
  sign: 1 | -1;
}

interface RowChange {
  cells: Cells;
  links?: Map<string, Cells>;
}

/** Nested, so that counting a hit builds no key. */
type Rows = Map<string, Map<RowKind, Map<number, Map<string, RowChange>>>>;

function inside<Key, Value>(map: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

const newMap = <Key, Value>() => new Map<Key, Value>();
const newRow = (): RowChange => ({ cells: new Map() });
const addTo = (cells: Cells, cell: number, amount: number) => cells.set(cell, (cells.get(cell) ?? 0) + amount);

/** Sums what a batch adds to the rollups, so that each one is written once. */
export class RollupChanges {
  private readonly rows: Rows = new Map();
  private readonly dayNumbers = new Map<string, number>();

  add(effects: Effect[], { partition: { part, timeZone }, hit, local, device: deviceName, sign }: Context): void {
    const kinds = inside(this.rows, part, newMap);
    const device = DEVICES.indexOf(deviceName);
    const hitDay = this.numberOf(local.day);
    const rowAt = (kind: RowKind, block: number, value: string) =>
      inside(inside(inside(kinds, kind, newMap), block, newMap), value, newRow);

    function addToRow(row: RowChange, cell: number, slot: number, amount: number): void {
      addTo(row.cells, cell, amount * sign);
      if (slot === SLOTS.clicks) addTo(inside((row.links ??= newMap()), hit.linkId ?? '', newMap), cell, sign);
    }
    function count(dimension: Dimension, value: string, day: number, slot: number, amount = 1): void {
      addToRow(rowAt(dimension, blockOf(day), value), cellOf(slot, day, device), slot, amount);
    }
    function countTotal(day: number, minute: number, slot: number, amount = 1): void {
      count('total', '', day, slot, amount);
      const hour = String(Math.floor(minute / MINUTES_IN_HOUR));
      addToRow(rowAt('minutes', day, hour), minuteCellOf(slot, minute, device), slot, amount);
    }
    function countOverTime(slot: number): void {
      countTotal(hitDay, minuteOf(hit.time, local.day, timeZone), slot);
      count('shown', `${local.hour}@${hit.pageVersion}`, hitDay, slot);
    }
    function countByArrival({ source, referrer, campaign }: Visit, day: number, slot: number): void {
      count('source', source, day, slot);
      count('referrer', referrer, day, slot);
      count('campaign', campaign, day, slot);
    }

    for (const effect of effects) {
      if (effect.kind === 'view') {
        countOverTime(SLOTS.views);
        continue;
      }
      const visitDay = this.numberOf(effect.visit.day);
      const visitMinute = minuteOf(effect.visit.startedAt, effect.visit.day, timeZone);
      switch (effect.kind) {
        case 'click': {
          countOverTime(SLOTS.clicks);
          countByArrival(effect.visit, hitDay, SLOTS.clicks);
          if (effect.endsBounce) countTotal(visitDay, visitMinute, SLOTS.bounces, -1);
          const second = Math.floor((hit.time - local.hourStart) / 1000);
          addTo(rowAt('clicked', hitDay, `${hit.linkId}/${local.hour}`).cells, second * DEVICES.length + device, sign);
          addTo(rowAt('link', 0, hit.linkId ?? '').cells, 0, sign);
          break;
        }
        case 'visit':
          countTotal(visitDay, visitMinute, SLOTS.visits);
          countTotal(visitDay, visitMinute, SLOTS.bounces);
          countByArrival(effect.visit, visitDay, SLOTS.visits);
          break;
        case 'visitorDay': {
          const daysSince = effect.previousDay ? visitDay - this.numberOf(effect.previousDay) : 0;
          const slot = visitorSlot(daysSince);
          countTotal(visitDay, visitMinute, slot);
          if (hit.isDaily) countTotal(visitDay, visitMinute, visitorSlot(daysSince, true));
          for (const dimension of ['device', 'browser', 'system', 'country'] as const)
            count(dimension, hit[dimension], visitDay, slot);
          countByArrival(effect.visit, visitDay, slot);
          break;
        }
        case 'visibleTime':
          countTotal(visitDay, visitMinute, SLOTS.visibleMs, effect.addedMs);
          if (effect.isFirst) countTotal(visitDay, visitMinute, SLOTS.timedVisits);
      }
    }
  }

  async write(target: Target): Promise<void> {
    const { generation, session, giveWay } = target;
    await giveWay?.();
    const changes = [...this.changedRows()];
    const stored = await findIn(
      rollupsIn(generation),
      '_id',
      changes.map(({ _id }) => _id),
      session,
    );
    await giveWay?.();
    const before = new Map(stored.map((rollup) => [rollup._id, rollup]));
    const rows = changes
      .map(({ change, ...row }) => ({ ...row, ...sum(change, before.get(row._id)) }))
      .filter(({ cells }) => cells);
    await rewrite(rollupsIn(generation), [...before.keys()], rows, target);
  }

  private *changedRows() {
    for (const [part, kinds] of this.rows) {
      for (const [kind, blocks] of kinds) {
        for (const [block, values] of blocks) {
          for (const [value, change] of values)
            yield { _id: `${rowPrefix(part, kind, block)}/${value}`, block, value, change };
        }
      }
    }
  }

  private numberOf(day: string): number {
    return this.dayNumbers.get(day) ?? inside(this.dayNumbers, day, () => dayNumber(day));
  }
}

function sum(change: RowChange, before?: Rollup): Pick<Rollup, 'cells' | 'links'> {
  const links = { ...before?.links };
  for (const [linkId, cells] of change.links ?? []) {
    const key = linkKey(linkId);
    links[key] = withChanges(links[key], cells);
    if (!links[key]) delete links[key];
  }
  return { cells: withChanges(before?.cells, change.cells), links: Object.keys(links).length > 0 ? links : undefined };
}
