import type { Generation } from '@projections/runner/generation';
import { rowsBefore } from '../segments/in-order';
import type { Listing } from '../segments/read-segments';
import type { Segment } from '../segments/segment';
import { KnownKeys } from '../settled/known-keys';
import type { Settled } from '../settled/settled';
import { fold, type Folded } from './fold';
import { decodeTable, type VisitTable } from './visit-table';

/** A hit that arrives before `kept.until` forces a full refold, so the newest stay open for slower lanes. */
const OPEN_MS = 10_000;
/** Keeping fewer at a time would make many small tables. */
const WORTH_KEEPING = 8192;

/** The counts include the settled hits, and the tables do not. */
interface Progress {
  hits: number;
  visitors: number;
  tables: VisitTable[];
}

/** A page's hits after the settled ones. It keeps what it has folded, so a live report folds only the newest again. */
export class Tail {
  /** The hits before `until`, which are folded for good. */
  kept: Progress & { until: number };
  /** All hits, as of the last update. */
  whole: Progress;
  private readonly known: KnownKeys;

  constructor(
    readonly generation: Generation,
    readonly settled: Settled,
  ) {
    const { until, hits, visitors } = settled;
    this.kept = { until, hits, visitors, tables: [] };
    this.whole = this.kept;
    this.known = new KnownKeys(generation, settled);
  }

  get bytes(): number {
    return this.whole.tables.reduce(
      (sum, { bytes }) => sum + bytes,
      this.known.bytes + 200 * this.settled.tables.length,
    );
  }

  /** Takes the segments from `kept.until` on. */
  async update(listing: Listing): Promise<void> {
    const from = this.kept.until;
    const segments: Segment[] = [];
    for await (const segment of listing.read()) if (segment.time.at(-1)! >= from) segments.push(segment);
    await this.known.learn(segments);

    const newest = segments.reduce((latest, { time }) => Math.max(latest, time.at(-1)!), 0);
    const until = Math.min(newest, Date.now()) - OPEN_MS;
    const older = segments.reduce((sum, segment) => sum + rowsBefore(segment, until) - rowsBefore(segment, from), 0);
    if (older > WORTH_KEEPING) {
      const folded = this.foldUpTo(until, segments);
      this.known.remember(folded);
      this.kept = { until, ...this.keptWith(folded) };
    }
    this.whole = this.keptWith(this.foldUpTo(Infinity, segments));
  }

  private foldUpTo(to: number, segments: Segment[]): Folded {
    return fold(segments, { from: this.kept.until, to }, this.known, this.kept.visitors);
  }

  private keptWith({ hits, visitorCount, tables }: Folded): Progress {
    return {
      hits: this.kept.hits + hits,
      visitors: visitorCount,
      tables: [...this.kept.tables, ...tables.map(({ stored }) => decodeTable(stored))],
    };
  }
}
