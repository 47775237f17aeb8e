/** A visit sums this many of its views, the longest. It bounds the work for a visitor who reloads without end. */
const VIEWS_KEPT = 20;

/** For each visitor, a list of what each of their views added to each of their visits, newest first. */
export class VisibleTimes {
  private count = 0;
  private readonly newestOf: Uint32Array;
  private readonly older: Uint32Array;
  private readonly view: Float64Array;
  private readonly visit: Uint32Array;
  private readonly reportedMs: Uint32Array;
  private readonly addedMs: Uint32Array;

  constructor(size: number) {
    this.newestOf = new Uint32Array(size);
    this.older = new Uint32Array(size);
    this.view = new Float64Array(size);
    this.visit = new Uint32Array(size);
    this.reportedMs = new Uint32Array(size);
    this.addedMs = new Uint32Array(size);
  }

  /** Gives what a report adds to its visit. Reports are cumulative, and a tab may be left open since an earlier visit. */
  report(visitor: number, visit: number, view: number, ms: number): number {
    let [same, shortest, ofVisit] = [0, 0, 0];
    for (
      let entry = this.newestOf[visitor]!, seen = 0;
      entry && seen < 2 * VIEWS_KEPT;
      entry = this.older[entry]!, seen++
    ) {
      if (!same && this.view[entry] === view) same = entry;
      if (this.visit[entry] !== visit) continue;
      if (ofVisit++ === 0 || this.addedMs[entry]! < this.addedMs[shortest]!) shortest = entry;
    }

    const isOngoing = this.visit[same] === visit;
    // Without an id, a view cannot be told to be the tab of an earlier visit.
    const earlierMs = isOngoing ? this.reportedMs[same]! - this.addedMs[same]! : view ? this.reportedMs[same]! : 0;
    const replaced = isOngoing ? same : ofVisit === VIEWS_KEPT ? shortest : 0;
    const gainMs = ms - earlierMs - this.addedMs[replaced]!;
    if (gainMs <= 0) return 0;

    const entry = replaced || this.newEntry(visitor);
    this.view[entry] = view;
    this.visit[entry] = visit;
    this.reportedMs[entry] = ms;
    this.addedMs[entry] = ms - earlierMs;
    return gainMs;
  }

  private newEntry(visitor: number): number {
    this.older[++this.count] = this.newestOf[visitor]!;
    return (this.newestOf[visitor] = this.count);
  }
}
