import type { Device, SourceClass } from '../api/analytics';

/** A visit ends after this long without an event. */
const VISIT_GAP_MS = 30 * 60_000;
/** A visit has a duration only once it has reported more than this. */
const MIN_VISIBLE_MS = 5000;
/** Keeps a visitor's state small, however often they reload. */
const VIEWS_KEPT = 20;

export interface Arrival {
  source: SourceClass;
  referrer: string;
  campaign: string;
}

/** One counted event of a person, classified. */
export interface Hit extends Arrival {
  /** The tracker's id. It orders hits of the same millisecond. */
  id: string;
  time: number;
  type: 'view' | 'click' | 'leave';
  isDaily: boolean;
  pageVersion: number;
  linkId?: string;
  viewId?: string;
  visibleMs?: number;
  device: Device;
  browser: string;
  system: string;
  country: string;
}

type VisibleTimes = [viewId: string, ms: number][];

export interface Visit extends Arrival {
  startedAt: number;
  lastAt: number;
  day: string;
  hasClick: boolean;
  /** How long each view had been visible before this visit, if its tab was left open since an earlier one. */
  before: VisibleTimes;
  /** What each view added during this visit, longest first. */
  visible: VisibleTimes;
}

/** All that has to be remembered of a visitor to count their next hit. */
export interface Visitor {
  /** That of their earliest hit. */
  device: Device;
  visit?: Visit;
}

/** What a hit adds to the statistics. */
export type Effect =
  /** `previousDay` is the last earlier day on which one of their visits began. */
  | { kind: 'visitorDay'; visit: Visit; previousDay?: string }
  | { kind: 'visit'; visit: Visit }
  | { kind: 'view' }
  | { kind: 'click'; visit: Visit; endsBounce: boolean }
  | { kind: 'visibleTime'; visit: Visit; addedMs: number; isFirst: boolean };

export const compareHits = (a: Hit, b: Hit) => a.time - b.time || Number(a.id > b.id) - Number(a.id < b.id);

/** Folds a visitor's next hit, in the order of `compareHits`, into their state. `day` is the hit's own, in the page's time zone. */
export function advance(visitor: Visitor | undefined, hit: Hit, day: string): { visitor: Visitor; effects: Effect[] } {
  const effects: Effect[] = [];
  let visit = visitor?.visit;

  if (visit && hit.time - visit.lastAt < VISIT_GAP_MS) visit = { ...visit, lastAt: hit.time };
  else if (hit.type !== 'leave') {
    const previous = visit;
    visit = beginVisit(hit, day, previous);
    if (previous?.day !== day) effects.push({ kind: 'visitorDay', visit, previousDay: previous?.day });
    effects.push({ kind: 'visit', visit });
  }

  if (hit.type === 'view') effects.push({ kind: 'view' });
  if (visit && hit.type === 'click') {
    effects.push({ kind: 'click', visit, endsBounce: !visit.hasClick });
    visit = { ...visit, hasClick: true };
  }
  // Even a leave that comes too late to extend the visit tells how long the page was visible.
  if (visit && hit.visibleMs) {
    const before = durationOf(visit);
    visit = withVisibleTime(visit, hit.viewId ?? '', hit.visibleMs);
    const addedMs = durationOf(visit) - before;
    if (addedMs > 0) effects.push({ kind: 'visibleTime', visit, addedMs, isFirst: before === 0 });
  }

  return { visitor: { device: visitor?.device ?? hit.device, visit }, effects };
}

function beginVisit({ time, source, referrer, campaign }: Hit, day: string, previous?: Visit): Visit {
  const { visible = [], before = [] } = previous ?? {};
  const totals = visible.map(([viewId, ms]): VisibleTimes[0] => [viewId, ms + timeOf(before, viewId)]);
  const carried = [...totals, ...before.filter(([viewId]) => !timeOf(visible, viewId))];
  return {
    startedAt: time,
    lastAt: time,
    day,
    source,
    referrer,
    campaign,
    hasClick: false,
    before: carried.filter(([viewId]) => viewId !== '').slice(0, VIEWS_KEPT),
    visible: [],
  };
}

/** Reports are cumulative, so only a view's largest counts. */
function withVisibleTime(visit: Visit, viewId: string, reportedMs: number): Visit {
  const ms = reportedMs - timeOf(visit.before, viewId);
  if (ms <= timeOf(visit.visible, viewId)) return visit;
  const visible: VisibleTimes = [...visit.visible.filter(([id]) => id !== viewId), [viewId, ms]];
  visible.sort(([idA, msA], [idB, msB]) => msB - msA || (idA < idB ? -1 : 1));
  return { ...visit, visible: visible.slice(0, VIEWS_KEPT) };
}

const timeOf = (times: VisibleTimes, viewId: string) => times.find(([id]) => id === viewId)?.[1] ?? 0;

function durationOf({ visible }: Visit): number {
  const total = visible.reduce((sum, [, ms]) => sum + ms, 0);
  return total > MIN_VISIBLE_MS ? total : 0;
}
