import type { ClientSession } from 'mongodb';
import { DEVICES, type EarlierPeriod, type Period, type ReportQuery } from '../../domain/api/analytics';
import type { Showing } from '../../domain/auto-sort/exposure';
import { spanOf } from '../../domain/page/schedule';
import { dateOf, dayNumber } from '../../domain/traffic/period';
import type { Generation } from '../runner/generation';
import { HOUR_MS, minuteOf, startOfDay } from './calendar';
import { rollupsIn, under, type Partition } from './documents';
import {
  blockOf,
  CELLS_IN_SLOT,
  DAYS_IN_BLOCK,
  FIRST_VISITOR_SLOT,
  forEachCell,
  linkIdOf,
  linkKey,
  MINUTES_IN_HOUR,
  rowPrefix,
  SLOTS,
  visitorSlot,
  type Dimension,
  type PackedCells,
  type Rollup,
} from './rollups';

export type Sums = Record<keyof typeof SLOTS | 'visitors' | 'dailyVisitors', number> & { key: string };

/** Gets each amount that passes the filters. `day` is a day's number. */
type OnAmount = (day: number, slot: number, amount: number) => void;

type CellReader = (row: Rollup, packed: PackedCells | undefined, visit: OnAmount) => void;

const COUNTERS = Object.keys(SLOTS) as (keyof typeof SLOTS)[];

const noSums = (key: string): Sums => ({
  key,
  views: 0,
  clicks: 0,
  visits: 0,
  bounces: 0,
  timedVisits: 0,
  visibleMs: 0,
  visitors: 0,
  dailyVisitors: 0,
});

const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);

const largestFirst = (a: Sums, b: Sums) =>
  b.visitors - a.visitors || b.visits - a.visits || b.clicks - a.clicks || compareText(a.key, b.key);

/** Sums one page's rollups, under one set of filters. */
export class RollupReader {
  private readonly device: number;

  constructor(
    private readonly generation: Generation,
    readonly partition: Partition,
    private readonly filters: Pick<ReportQuery, 'device' | 'linkId'>,
    private readonly session?: ClientSession,
  ) {
    this.device = filters.device ? DEVICES.indexOf(filters.device) : -1;
  }

  /** One row for each day that has any. */
  async days(period: EarlierPeriod): Promise<Sums[]> {
    const days = new Map<number, Sums>();
    const sumsOf = (day: number) => {
      const sums = days.get(day) ?? noSums(dateOf(day));
      days.set(day, sums);
      return sums;
    };
    const add = this.adder(period);
    for (const row of await this.rows('total', period).toArray()) add(row, sumsOf);
    await this.takeBackLateMinutes(period, (_hour, day) => sumsOf(day));
    return [...days.values()];
  }

  /** The largest values. However many there are, few are in memory at once. */
  async values(dimension: Dimension, period: Period, limit: number): Promise<Sums[]> {
    let largest: Sums[] = [];
    let current: Sums | undefined;
    const add = this.adder(period);
    const cursor = this.rows(dimension, period).sort('value').allowDiskUse();
    for (let first = await cursor.next(); first; first = await cursor.next()) {
      for (const row of [first, ...cursor.readBufferedDocuments()]) {
        if (current?.key !== row.value) {
          if (largest.length > 4 * limit) largest = largest.sort(largestFirst).slice(0, limit);
          largest.push((current = noSums(row.value)));
        }
        const sums = current;
        add(row, () => sums);
      }
    }
    return largest.sort(largestFirst).slice(0, limit);
  }

  /** By the hour's number in that one day. */
  async hours(period: EarlierPeriod): Promise<Sums[]> {
    const hours = new Map<string, Sums>();
    const sumsOf = (hour: string) => {
      const sums = hours.get(hour) ?? noSums(hour);
      hours.set(hour, sums);
      return sums;
    };
    const add = this.adder(period);
    for (const row of await this.rows('shown', period).toArray()) {
      const [hour = ''] = row.value.split('@');
      add(row, () => sumsOf(hour));
    }
    await this.takeBackLateMinutes(period, sumsOf);
    return [...hours.values()];
  }

  async topLinks(period: Period): Promise<{ linkId: string; clicks: number; lastClickedAt: number }[]> {
    const links = new Map<string, { linkId: string; clicks: number; lastDay: number }>();
    const read = this.cellReader(period);
    for (const row of await this.rows('total', period, { withLinks: true }).toArray()) {
      for (const [key, packed] of Object.entries(row.links ?? {})) {
        const linkId = linkIdOf(key);
        if (this.filters.linkId && linkId !== this.filters.linkId) continue;
        read(row, packed, (day, _slot, amount) => {
          const { clicks = 0, lastDay = 0 } = links.get(linkId) ?? {};
          links.set(linkId, { linkId, clicks: clicks + amount, lastDay: Math.max(day, lastDay) });
        });
      }
    }
    const top = [...links.values()].sort((a, b) => b.clicks - a.clicks || compareText(a.linkId, b.linkId));
    const times = await this.lastClicks(top);
    return top.map(({ linkId, clicks }) => ({ linkId, clicks, lastClickedAt: times.get(linkId) ?? 0 }));
  }

  async showings(period: Period): Promise<Showing[]> {
    const showings = new Map<string, Showing>();
    const read = this.cellReader(period);
    for (const row of await this.rows('shown', period, { withLinks: true }).toArray()) {
      const [hour = 0, version = 0] = row.value.split('@').map(Number);
      const on = (day: number) => {
        const from = this.startOf(day, hour);
        const showing = showings.get(`${from} ${version}`) ?? {
          version,
          from,
          to: from + HOUR_MS,
          views: 0,
          clicks: new Map<string, number>(),
        };
        showings.set(`${from} ${version}`, showing);
        return showing;
      };
      read(row, row.cells, (day, slot, amount) => slot === SLOTS.views && (on(day).views += amount));
      for (const [key, packed] of Object.entries(row.links ?? {})) {
        read(row, packed, (day, _slot, amount) =>
          on(day).clicks.set(linkIdOf(key), (on(day).clicks.get(linkIdOf(key)) ?? 0) + amount),
        );
      }
    }
    return [...showings.values()];
  }

  private async lastClicks(links: { linkId: string; lastDay: number }[]): Promise<Map<string, number>> {
    const times = new Map<string, number>();
    if (links.length === 0) return times;
    const $or = links.map(({ linkId, lastDay }) => ({
      _id: under(`${rowPrefix(this.partition.part, 'clicked', lastDay)}/${linkId}`),
    }));
    const rows = await rollupsIn(this.generation).find({ $or }, { session: this.session, batchSize: 1000 }).toArray();
    const hourOf = ({ value }: Rollup) => Number(value.split('/')[1]);

    for (const row of rows.sort((a, b) => hourOf(b) - hourOf(a))) {
      const [linkId = ''] = row.value.split('/');
      if (times.has(linkId)) continue;
      const start = this.startOf(row.block, hourOf(row));
      forEachCell(
        row.cells,
        (cell) => this.isWanted(cell) && times.set(linkId, start + Math.floor(cell / DEVICES.length) * 1000),
      );
    }
    return times;
  }

  /** Rollups hold whole days, so what came after a period's last minute is subtracted. */
  private async takeBackLateMinutes(period: EarlierPeriod, sumsOf: (hour: string, day: number) => Sums): Promise<void> {
    if (!period.until) return;
    const { part, timeZone } = this.partition;
    const [until] = spanOf({ start: `${period.to}T${period.until}`, timezone: timeZone });
    const lastMinute = minuteOf(until, period.to, timeZone);
    const subtract = this.adder(period, ({ block: day, value: hour }, packed, visit) =>
      forEachCell(packed, (cell, amount) => {
        const place = Math.floor(cell / DEVICES.length);
        const minute = Number(hour) * MINUTES_IN_HOUR + (place % MINUTES_IN_HOUR);
        if (minute > lastMinute && this.isWanted(cell)) visit(day, Math.floor(place / MINUTES_IN_HOUR), -amount);
      }),
    );
    const _id = under(rowPrefix(part, 'minutes', dayNumber(period.to)));
    for (const row of await rollupsIn(this.generation).find({ _id }, { session: this.session }).toArray())
      subtract(row, (day) => sumsOf(row.value, day));
  }

  private adder(period: Period, read = this.cellReader(period)): (row: Rollup, sumsOf: (day: number) => Sums) => void {
    const { linkId } = this.filters;
    const firstDay = dayNumber(period.from);
    return (row, sumsOf) => {
      read(row, row.cells, (day, slot, amount) => {
        const counter = COUNTERS[slot];
        if (counter) return void (sumsOf(day)[counter] += linkId && counter === 'clicks' ? 0 : amount);
        const daysSince = (slot - FIRST_VISITOR_SLOT) >> 1;
        if (daysSince === 0 || day - daysSince < firstDay)
          sumsOf(day)[slot === visitorSlot(daysSince) ? 'visitors' : 'dailyVisitors'] += amount;
      });
      if (linkId) read(row, row.links?.[linkKey(linkId)], (day, _slot, amount) => (sumsOf(day).clicks += amount));
    };
  }

  private cellReader({ from, to }: Period): CellReader {
    const [firstDay, lastDay] = [dayNumber(from), dayNumber(to)];
    return ({ block }, packed, visit) =>
      forEachCell(packed, (cell, amount) => {
        const day = block * DAYS_IN_BLOCK + Math.floor((cell % CELLS_IN_SLOT) / DEVICES.length);
        if (day >= firstDay && day <= lastDay && this.isWanted(cell))
          visit(day, Math.floor(cell / CELLS_IN_SLOT), amount);
      });
  }

  private isWanted(cell: number): boolean {
    return this.device < 0 || cell % DEVICES.length === this.device;
  }

  private startOf(day: number, hour: number): number {
    return startOfDay(dateOf(day), this.partition.timeZone) + hour * HOUR_MS;
  }

  private rows(dimension: Dimension, { from, to }: Period, { withLinks = Boolean(this.filters.linkId) } = {}) {
    const blockRange = (date: string) => under(rowPrefix(this.partition.part, dimension, blockOf(dayNumber(date))));
    const projection = { _id: 0, block: 1, value: 1, cells: 1, ...(withLinks && { links: 1 }) };
    return rollupsIn(this.generation).find(
      { _id: { $gte: blockRange(from).$gt, $lt: blockRange(to).$lt } },
      { session: this.session, batchSize: 10_000, projection },
    );
  }
}
