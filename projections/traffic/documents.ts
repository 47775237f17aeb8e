import type { Device } from '../../domain/api/analytics';
import type { Hit, Visitor } from '../../domain/traffic/visits';
import type { Generation } from '../runner/generation';

/** Points at the documents that serve a page. Replaying one page fills another `part`, then moves this. */
export interface Partition {
  /** The page. */
  _id: string;
  /** Starts the `_id` of each of its documents. */
  part: string;
  timeZone: string;
  /** The last event of the page's stream that it holds. */
  version: number;
  clicks: number;
}

export interface HitDocument extends Hit {
  _id: string;
  /** The `_id` of its visitor. */
  of: string;
  /** For a click: its part, link and visitor's device, by which the latest is found. */
  click?: string;
}

export interface VisitorDocument extends Visitor {
  _id: string;
}

/** A value of `shown` is an hour and the version of the page that was on screen, like `14@230`. */
export type Dimension =
  | 'total'
  | 'hour'
  | 'shown'
  | 'link'
  | 'device'
  | 'browser'
  | 'system'
  | 'country'
  | 'source'
  | 'referrer'
  | 'campaign';

export const COUNTERS = ['views', 'clicks', 'visits', 'bounces', 'timedVisits', 'visibleMs'] as const;
export type Counter = (typeof COUNTERS)[number];

/** Their keys are links and days, which no visitor can make up. */
export const TALLIES = ['links', 'visitors', 'dailyVisitors'] as const;
export type TallyName = (typeof TALLIES)[number];

/**
 * One day of one value, for the visitors of one device. `links` counts clicks by link. `visitors`
 * counts visitors by the previous day on which they came: a range's unique visitors are then those
 * whose previous day lies before it, which adds up across days.
 */
export interface Rollup extends Partial<Record<Counter, number>>, Partial<Record<TallyName, Record<string, number>>> {
  _id: string;
  day: string;
  device: Device;
  value: string;
}

/** The day of the `link` dimension, and the previous day of a new visitor. It sorts before every date. */
export const NO_DAY = '0';

/** Prefixed, as a link's id may be a word such as `__proto__`. */
export const linkKey = (linkId: string) => `#${linkId}`;
export const linkIdOf = (key: string) => key.slice(1);

export const clickKey = (part: string, linkId: string, device: Device) => `${part}/${linkId}/${device}`;

/** Every `_id` that starts with `prefix/`. In ASCII, `0` follows `/`. */
export const under = (prefix: string) => ({ $gt: `${prefix}/`, $lt: `${prefix}0` });

export const partitionsIn = (generation: Generation) => generation.collection<Partition>('partitions');
export const hitsIn = (generation: Generation) => generation.collection<HitDocument>('hits');
export const visitorsIn = (generation: Generation) => generation.collection<VisitorDocument>('visitors');
export const rollupsIn = (generation: Generation) => generation.collection<Rollup>('rollups');

/** Every part of one page. In ASCII, `/` follows `.`. */
export const partsOf = (pageId: string) => ({ $gt: `${pageId}.`, $lt: `${pageId}/` });

export async function dropParts(
  generation: Generation,
  range: { $gt: string; $lt: string },
  except?: string,
): Promise<void> {
  const kept = except && under(except);
  const ranges = kept
    ? [
        { ...range, $lt: kept.$gt },
        { ...range, $gt: kept.$lt },
      ]
    : [range];
  for (const _id of ranges) {
    await hitsIn(generation).deleteMany({ _id });
    await visitorsIn(generation).deleteMany({ _id });
    await rollupsIn(generation).deleteMany({ _id });
  }
}
