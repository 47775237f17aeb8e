import { actionTypeOf, type Label, NO_LABEL } from '../classify/hit';
import type { Segment } from '../segments/segment';

/** A visit ends after this long without an event. */
const VISIT_GAP_MS = 30 * 60_000;
/** A visit has a duration only once it has reported more than this. */
const MIN_VISIBLE_MS = 5000;
/** A visit sums this many of its views, the longest. It bounds the work for a visitor who reloads without end. */
const VIEWS_KEPT = 20;

/** What a hit meant, given those before it. */
export const DID = { view: 1, click: 2, beginVisit: 4, comeBack: 8, endBounce: 16, startTiming: 32, result: 64 };

/** All that a visitor's hits so far mean for their next. */
export interface Visitor {
  /** From 1, in the order of their first hits on the page. */
  number: number;
  /** The latest. */
  visit?: Visit;
  /** What each view added to each visit, newest first. */
  views: View[];
  /** Whether their latest result was that of a returning visitor. Null without one. */
  wasResultReturning: boolean | null;
}

/** It has the labels that it began with. */
export interface Visit {
  start: number;
  lastAt: number;
  isReturning: boolean;
  hasClick: boolean;
  visibleMs: number;
  who: Label;
  arrival: Label;
}

type View = [id: number, visitStart: number, reportedMs: number, addedMs: number];

export const newVisitor = (number: number): Visitor => ({
  number,
  visit: undefined,
  views: [],
  wasResultReturning: null,
});

export const copyOf = ({ number, visit, views, wasResultReturning }: Visitor): Visitor => ({
  number,
  visit: visit && { ...visit },
  views: [...views],
  wasResultReturning,
});

/** Takes a visitor's next hit. No hit changes what an earlier one meant, so a past moment is a bound on the hits. */
export function foldHit(visitor: Visitor, segment: Segment, row: number): { did: number; addedMs: number } {
  const [type, time] = [actionTypeOf(segment.actions[segment.action[row]!]!), segment.time[row]!];
  if (type !== 'view' && type !== 'click' && type !== 'leave') {
    // A refund comes off the figures that its sale went into.
    if (type !== 'refund') visitor.wasResultReturning = null;
    visitor.wasResultReturning ??= visitor.visit?.isReturning ?? false;
    return { did: DID.result | (visitor.wasResultReturning ? DID.comeBack : 0), addedMs: 0 };
  }

  let did = type === 'leave' ? 0 : DID[type];
  if (visitor.visit && time - visitor.visit.lastAt < VISIT_GAP_MS) visitor.visit.lastAt = time;
  else if (type !== 'leave') {
    did |= DID.beginVisit;
    const [who, arrival] = [segment.whos[segment.who[row]!]!, segment.arrivals[segment.arrival[row]!]!];
    const isReturning = visitor.visit !== undefined;
    visitor.visit = { start: time, lastAt: time, isReturning, hasClick: false, visibleMs: 0, who, arrival };
  }
  const { visit } = visitor;
  if (!visit) return { did, addedMs: 0 };
  if (visit.isReturning) did |= DID.comeBack;
  if (type === 'click' && !visit.hasClick) did |= DID.endBounce;
  visit.hasClick ||= type === 'click';

  // Even a leave that comes too late to extend the visit tells how long the page was visible.
  const before = durationOf(visit);
  if (segment.visibleMs[row]) visit.visibleMs += gainOf(visitor, visit, segment.view[row]!, segment.visibleMs[row]);
  const addedMs = durationOf(visit) - before;
  return { did: before === 0 && addedMs > 0 ? did | DID.startTiming : did, addedMs };
}

const durationOf = ({ visibleMs }: Visit) => (visibleMs > MIN_VISIBLE_MS ? visibleMs : 0);

/** What a beacon adds to its visit. Beacons are cumulative, and a tab may be left open since an earlier visit. */
function gainOf(visitor: Visitor, { start }: Visit, id: number, ms: number): number {
  const { views } = visitor;
  const same = views.find(([viewId]) => viewId === id);
  const [, sameStart, reportedMs = 0, addedMs = 0] = same ?? [];
  const isOngoing = sameStart === start;
  // Without an id, a view cannot be told to be the tab of an earlier visit.
  const earlierMs = isOngoing ? reportedMs - addedMs : id ? reportedMs : 0;
  const replaced = isOngoing ? same : shortestIfFull(views.filter(([, visitStart]) => visitStart === start));
  const [, , , replacedMs = 0] = replaced ?? [];
  const gainMs = ms - earlierMs - replacedMs;
  if (gainMs <= 0) return 0;
  const view: View = [id, start, ms, ms - earlierMs];
  if (replaced) views[views.indexOf(replaced)] = view;
  else visitor.views = [view].concat(views.slice(0, 2 * VIEWS_KEPT - 1));
  return gainMs;
}

const addedBy = ([, , , addedMs]: View) => addedMs;
const shortestIfFull = (views: View[]) =>
  views.length === VIEWS_KEPT ? views.reduce((a, b) => (addedBy(b) < addedBy(a) ? b : a)) : undefined;

type StoredVisit = [start: number, lastedMs: number, isReturning: boolean, hasClick: boolean, visibleMs: number];
type StoredVisitor = [number, boolean | null, View[], StoredVisit?, Label?, Label?];

/** As of the moment `at`. A visit that is over by then needs its labels no more. */
export function visitorToText({ number, wasResultReturning, views, visit }: Visitor, at: number): string {
  const stored: StoredVisitor = [number, wasResultReturning, views];
  if (visit) stored.push([visit.start, visit.lastAt - visit.start, visit.isReturning, visit.hasClick, visit.visibleMs]);
  if (visit && at - visit.lastAt < VISIT_GAP_MS) stored.push(visit.who, visit.arrival);
  return JSON.stringify(stored);
}

export function visitorFromText(text: string): Visitor {
  const [number, wasResultReturning, views, stored, who = NO_LABEL, arrival = NO_LABEL] = JSON.parse(
    text,
  ) as StoredVisitor;
  if (!stored) return { number, visit: undefined, views, wasResultReturning };
  const [start, lastedMs, isReturning, hasClick, visibleMs] = stored;
  const visit = { start, lastAt: start + lastedMs, isReturning, hasClick, visibleMs, who, arrival };
  return { number, visit, views, wasResultReturning };
}
