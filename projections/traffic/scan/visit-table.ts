import { type Hit, type Label, valuesOf } from '../classify/hit';
import { Dictionary } from '../segments/dictionary';
import { ID_WORDS, VISITOR_WORDS, type Segment } from '../segments/segment';
import { KeyIndex } from './key-index';
import { VisibleTimes } from './visible-times';

/** A visit ends after this long without an event. */
const VISIT_GAP_MS = 30 * 60_000;
/** A visit has a duration only once it has reported more than this. */
const MIN_VISIBLE_MS = 5000;

/** About what a table takes in memory. Arrays are larger, but the system only backs the parts that are written. */
export const BYTES_PER_HIT = 100;
const BYTES_PER_LABEL = 250;

/** What a hit meant, given those before it. */
export const DID = { view: 1, click: 2, beginVisit: 4, comeBack: 8, endBounce: 16, startTiming: 32, result: 64 };

const FLAGS: Partial<Record<string, number>> = { view: DID.view, click: DID.click, leave: 0 };

/**
 * A page's hits without the resent ones, folded into visits. No hit changes what an earlier one meant,
 * so the figures at a past moment are those of the hits up to it. Everything is numbered from 1, and 0 is none.
 */
export class VisitTable {
  readonly ids: KeyIndex;
  readonly visitors: KeyIndex;
  readonly whos = new Dictionary<Hit['who']>();
  readonly arrivals = new Dictionary<Hit['arrival']>();
  readonly actions = new Dictionary<Hit['action']>();
  /** In the order of time for each visitor. */
  readonly hits;
  /** Each under the values that it began with. */
  readonly visits;
  visitCount = 0;
  /** A result may come days after its visit, so it has its own labels and belongs to none. */
  readonly results: { hit: number; visitor: number; who: Label; arrival: Label; isReturning: boolean }[] = [];

  /** By visitor. */
  private readonly latest;
  private readonly visibleTimes: VisibleTimes;
  /** By action. */
  private readonly actionFlags: number[] = [];

  constructor(readonly capacity: number) {
    const size = capacity + 1;
    const numbers = () => new Uint32Array(size);
    this.ids = new KeyIndex(ID_WORDS, capacity);
    this.visitors = new KeyIndex(VISITOR_WORDS, capacity);
    this.visibleTimes = new VisibleTimes(size);
    this.hits = {
      time: new Float64Array(size),
      visit: numbers(),
      action: numbers(),
      did: new Uint8Array(size),
      addedMs: numbers(),
    };
    this.visits = { firstHit: numbers(), visitor: numbers(), who: numbers(), arrival: numbers() };
    this.latest = { hit: numbers(), hitInVisit: numbers(), visibleMs: numbers(), hasClick: new Uint8Array(size) };
  }

  get hitCount(): number {
    return this.ids.size;
  }

  get bytes(): number {
    return (
      BYTES_PER_HIT * this.hitCount +
      BYTES_PER_LABEL *
        (this.whos.texts.length + this.arrivals.texts.length + this.actions.texts.length + this.results.length)
    );
  }

  /** Whether adding this hit now gives what adding it in the order of time would have. */
  canTake({ id, visitor, time }: Segment, row: number): boolean {
    const original = this.ids.find(id, row);
    if (original) return this.hits.time[original]! <= time[row]!;
    return this.hits.time[this.latest.hit[this.visitors.find(visitor, row)]!]! < time[row]!;
  }

  add(segment: Segment, row: number): void {
    const { hits, latest } = this;
    const known = this.hitCount;
    const hit = this.ids.add(segment.id, row);
    if (hit <= known) return;

    const time = segment.time[row]!;
    const visitor = this.visitors.add(segment.visitor, row);
    const action = this.actionOf(segment, row);
    const previous = latest.hitInVisit[visitor]!;
    let visit = hits.visit[previous]!;
    let did = this.actionFlags[action]!;

    if (did === DID.result) {
      const [who, arrival] = [segment.whos[segment.who[row]!]!, segment.arrivals[segment.arrival[row]!]!];
      // A refund comes off the figures that its sale went into.
      const isRefund = valuesOf('action', this.actions.texts[action]!).type === 'refund';
      const sale = isRefund ? this.results.findLast((result) => result.visitor === visitor) : undefined;
      const isReturning = sale?.isReturning ?? Boolean(hits.did[this.visits.firstHit[visit]!]! & DID.comeBack);
      this.results.push({ hit, visitor, who, arrival, isReturning });
      visit = 0;
    } else if (visit && time - hits.time[previous]! < VISIT_GAP_MS) latest.hitInVisit[visitor] = hit;
    else if (did & (DID.view | DID.click)) {
      did |= DID.beginVisit | (visit && DID.comeBack);
      visit = this.beginVisit(hit, visitor, segment, row);
    }
    if (did & DID.click && !latest.hasClick[visitor]) {
      did |= DID.endBounce;
      latest.hasClick[visitor] = 1;
    }
    // Even a leave that comes too late to extend the visit tells how long the page was visible.
    if (visit && segment.visibleMs[row]) {
      const before = durationOf(latest.visibleMs[visitor]!);
      latest.visibleMs[visitor]! += this.visibleTimes.report(
        visitor,
        visit,
        segment.view[row]!,
        segment.visibleMs[row],
      );
      hits.addedMs[hit] = durationOf(latest.visibleMs[visitor]!) - before;
      if (before === 0 && hits.addedMs[hit] > 0) did |= DID.startTiming;
    }

    latest.hit[visitor] = hit;
    hits.time[hit] = time;
    hits.visit[hit] = visit;
    hits.action[hit] = action;
    hits.did[hit] = did;
  }

  private beginVisit(hit: number, visitor: number, segment: Segment, row: number): number {
    const { visits, latest } = this;
    const visit = ++this.visitCount;
    visits.firstHit[visit] = hit;
    visits.visitor[visit] = visitor;
    visits.who[visit] = this.whos.numberAt(segment.whos, segment.who[row]!);
    visits.arrival[visit] = this.arrivals.numberAt(segment.arrivals, segment.arrival[row]!);
    latest.hitInVisit[visitor] = hit;
    latest.visibleMs[visitor] = 0;
    latest.hasClick[visitor] = 0;
    return visit;
  }

  private actionOf(segment: Segment, row: number): number {
    const action = this.actions.numberAt(segment.actions, segment.action[row]!);
    if (action === this.actionFlags.length)
      this.actionFlags.push(FLAGS[valuesOf('action', this.actions.texts[action]!).type] ?? DID.result);
    return action;
  }
}

const durationOf = (visibleMs: number) => (visibleMs > MIN_VISIBLE_MS ? visibleMs : 0);
