import { LRUCache } from 'lru-cache';
import type { ClientSession, Db } from 'mongodb';
import type { Generation } from '@projections/runner/generation';
import { type Positions, positionsOf } from '@projections/runner/lanes';
import { readAhead } from '@projections/support/batches';
import { extentsIn, listSegments, TrafficChanged } from '../segments/read-segments';
import { isAnySettled } from '../settled/filter-values';
import { LEAST_MARGIN_MS, SETTLE_AFTER_MS } from '../settled/margins';
import { BYTES_PER_FOLDED_HIT, settle } from '../settled/settle';
import { nothingSettled, partsIn, type Settled, settledIn } from '../settled/settled';
import { type Answer, type Question, tallyFor } from '../tallies/questions';
import { trafficSource } from '../traffic-source';
import { Tail } from './tail';
import { decodeTable, type StoredTable, type VisitTable } from './visit-table';

const MAX_ATTEMPTS = 3;
const FETCHED_AT_ONCE = 8;
const BYTES_PER_KEPT_ROW = 40;
/** By then a large one has been settled. */
const KEEP_TAIL_MS = SETTLE_AFTER_MS;

export interface ScanTask<Asked extends Question = Question> {
  pageId: string;
  question: Asked;
  /** A generation that was built aside, to ask in place of the serving one. */
  scratchId?: string;
  withPositions?: boolean;
}

export interface Scanned<Result> {
  answer: Result;
  /** What the answer covers: how many hits, and if asked for, up to where in the log. */
  hits: number;
  positions?: Positions;
}

/** The question needs more than a quick scanner keeps in memory. */
export class TooLong extends Error {}

/** Answers questions about pages' traffic, from the settled tables that each needs and the hits after them. */
export class Scanner {
  private readonly tails: LRUCache<string, Tail>;
  private readonly tables: LRUCache<string, VisitTable>;

  /** A quick one keeps what it has read, refuses long work, and must be asked one question at a time. */
  constructor(
    private readonly db: Db,
    private readonly options: { maxBytes: number; isQuick: boolean },
  ) {
    // Room for about the longest tail that it folds at once, as a kept hit is smaller than one being folded.
    this.tails = new LRUCache({
      maxSize: Math.ceil(0.8 * options.maxBytes),
      sizeCalculation: ({ bytes }) => bytes,
      ttl: KEEP_TAIL_MS,
      ttlAutopurge: true,
    });
    this.tables = new LRUCache({ maxSize: Math.ceil(0.75 * options.maxBytes), sizeCalculation: ({ bytes }) => bytes });
  }

  async ask<Asked extends Question>(task: ScanTask<Asked>): Promise<Scanned<Answer<Asked>>> {
    for (let attempt = 1; ; attempt++) {
      try {
        // A lane that is behind undoes a settling that comes too close, so each attempt keeps further back.
        return await this.answer(task, LEAST_MARGIN_MS * 10 ** (attempt - 1));
      } catch (error) {
        if (!(error instanceof TrafficChanged) || attempt === MAX_ATTEMPTS) throw error;
      }
    }
  }

  private async answer<Asked extends Question>(
    task: ScanTask<Asked>,
    marginMs: number,
  ): Promise<Scanned<Answer<Asked>>> {
    const { tail, positions } = await this.read(task, Date.now() - marginMs);
    const { generation, settled } = tail;
    const { visitors, hits } = tail.whole;
    const hasTerm = (terms: string[]) => isAnySettled(generation, settled, terms);
    const tally = tallyFor(task.question, { visitors, totals: settled.totals, hasTerm });
    const needed = settled.tables.filter((summary) => tally.needs(summary));
    const rows = needed.reduce((sum, summary) => sum + summary.rows, 0);
    if (this.options.isQuick && rows * BYTES_PER_KEPT_ROW > this.tables.maxSize) throw new TooLong();
    for await (const tables of readAhead(this.readTables(generation, task.pageId, needed)))
      for (const table of tables) tally.add(table);
    for (const table of tail.whole.tables) tally.add(table);
    return { answer: await tally.result(), hits, positions };
  }

  /** With `settleBefore`, it first settles a page whose unsettled hits are too many, or too early. */
  private async read(task: ScanTask, settleBefore?: number): Promise<{ tail: Tail; positions?: Positions }> {
    const { pageId } = task;
    const { maxBytes, isQuick } = this.options;
    const last = this.tails.get(pageId);
    this.tails.delete(pageId);
    const state = await this.db.client.withSession({ snapshot: true }, (session) => this.stateOf(task, last, session));
    const { positions, tail, listing } = state;

    const holds = !listing || (await listing.countEarlier()) === tail.kept.hits;
    // The tail has left the cache, so this starts a new one.
    if (!holds && tail === last) return this.read(task, settleBefore);
    const isLong = listing && (listing.hits - tail.kept.hits) * BYTES_PER_FOLDED_HIT > maxBytes;
    if (!holds || (isLong && settleBefore)) {
      if (isQuick) throw new TooLong();
      if (!settleBefore) throw new TrafficChanged();
      await settle(tail.generation, pageId, { before: settleBefore, maxBytes });
      return this.read(task);
    }

    if (listing) await tail.update(listing);
    if (isQuick) this.tails.set(pageId, tail);
    return { tail, positions };
  }

  /** Lists no segments if `last` is up to date. Whatever removes or replaces hits ends with a new step of settling. */
  private async stateOf(
    { pageId, scratchId, withPositions }: ScanTask,
    last: Tail | undefined,
    session: ClientSession,
  ) {
    const { generation, position } = await trafficSource(this.db, session, scratchId);
    const positions = withPositions ? await positionsOf({ position }, generation, session) : undefined;
    const readSettled = async (projection?: { step: 1 }) =>
      (await settledIn(generation).findOne({ _id: pageId }, { session, projection })) ?? nothingSettled(pageId);
    const goesOn = last?.generation.id === generation.id && last.settled.step === (await readSettled({ step: 1 })).step;
    const tail = goesOn ? last : new Tail(generation, await readSettled());
    const isUnchanged = goesOn && (await extentsIn(generation, pageId, session))[0]?.hits === last.whole.hits;
    const listing = isUnchanged ? undefined : await listSegments(generation, pageId, session, tail.kept.until);
    return { positions, tail, listing };
  }

  private async *readTables(generation: Generation, pageId: string, needed: Settled['tables']) {
    for (let index = 0; index < needed.length; index += FETCHED_AT_ONCE) {
      const parts = needed.slice(index, index + FETCHED_AT_ONCE).map(({ part }) => part);
      const found = new Map(parts.map((part) => [part, this.tables.get(part)]));
      const $in = parts.filter((part) => !found.get(part));
      const fetched =
        $in.length > 0 ? await partsIn<StoredTable>(generation).find({ pageId, part: { $in } }).toArray() : [];
      if (fetched.length < $in.length) throw new TrafficChanged();
      for (const stored of fetched) {
        found.set(stored.part, decodeTable(stored));
        if (this.options.isQuick) this.tables.set(stored.part, found.get(stored.part));
      }
      yield [...found.values()] as VisitTable[];
    }
  }
}
