import { LRUCache } from 'lru-cache';
import type { ClientSession, Db } from 'mongodb';
import type { Generation } from '@projections/runner/generation';
import { type Positions, positionsOf } from '@projections/runner/lanes';
import { readAhead } from '@projections/support/batches';
import { extentsIn, type Listing, listSegments, TrafficChanged } from '../segments/read-segments';
import type { Segment } from '../segments/segment';
import { isAnySettled } from '../settled/filter-values';
import { KnownKeys } from '../settled/known-keys';
import { LEAST_MARGIN_MS } from '../settled/margins';
import { BYTES_PER_FOLDED_HIT, settle } from '../settled/settle';
import { nothingSettled, partsIn, type Settled, settledIn } from '../settled/settled';
import { type Answer, type Question, tallyFor } from '../tallies/questions';
import { trafficSource } from '../traffic-source';
import { fold } from './fold';
import { decodeTable, type StoredTable, type VisitTable } from './visit-table';

const MAX_ATTEMPTS = 3;
const FETCHED_AT_ONCE = 8;
const BYTES_PER_KEPT_ROW = 40;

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

/** A page at one moment: its settled hits, and the later ones folded on from there. */
interface History {
  edition: string;
  hits: number;
  settled: Settled;
  known: KnownKeys;
  tail: VisitTable[];
  visitors: number;
}

/** The question needs more than a quick scanner keeps in memory. */
export class TooLong extends Error {}

/** Answers questions about pages' traffic, from the settled tables that each needs and the hits after them. */
export class Scanner {
  private readonly histories: LRUCache<string, History>;
  private readonly tables: LRUCache<string, VisitTable>;

  /** A quick one keeps what it has read, refuses long work, and must be asked one question at a time. */
  constructor(
    private readonly db: Db,
    private readonly options: { maxBytes: number; isQuick: boolean },
  ) {
    this.histories = new LRUCache({ maxSize: Math.ceil(0.25 * options.maxBytes), sizeCalculation: bytesOf });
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
    const { generation, history, positions } = await this.read(task, Date.now() - marginMs);
    const { settled, visitors, hits } = history;
    const hasTerm = (terms: string[]) => isAnySettled(generation, settled, terms);
    const tally = tallyFor(task.question, { visitors, totals: settled.totals, hasTerm });
    const needed = settled.tables.filter((summary) => tally.needs(summary));
    const rows = needed.reduce((sum, summary) => sum + summary.rows, 0);
    if (this.options.isQuick && rows * BYTES_PER_KEPT_ROW > this.tables.maxSize) throw new TooLong();
    for await (const tables of readAhead(this.readTables(generation, task.pageId, needed)))
      for (const table of tables) tally.add(table);
    for (const table of history.tail) tally.add(table);
    return { answer: await tally.result(), hits, positions };
  }

  /** With `settleBefore`, it first settles a page whose unsettled hits are too many, or too early. */
  private async read(task: ScanTask, settleBefore?: number): Promise<Source & { history: History }> {
    const { pageId } = task;
    const { maxBytes, isQuick } = this.options;
    const kept = this.histories.get(pageId);
    this.histories.delete(pageId);
    const state = await this.db.client.withSession({ snapshot: true }, (session) => this.stateOf(task, kept, session));
    const { generation, positions, edition, settled, listing } = state;

    const holds = !listing || (await listing.countEarlier()) === settled.hits;
    const isLong = listing && (listing.hits - settled.hits) * BYTES_PER_FOLDED_HIT > maxBytes;
    if (!holds || (isLong && settleBefore)) {
      if (isQuick) throw new TooLong();
      if (!settleBefore) throw new TrafficChanged();
      await settle(generation, pageId, { before: settleBefore, maxBytes });
      return this.read(task);
    }

    const known = kept?.edition === edition ? kept.known : new KnownKeys(generation, settled);
    const history = listing ? { edition, ...(await foldTail(listing, settled, known)) } : kept!;
    if (isQuick) this.histories.set(pageId, history);
    return { generation, positions, history };
  }

  /** Lists no segments if `kept` is up to date. Within an edition, a page's hits are only ever added to. */
  private async stateOf(
    { pageId, scratchId, withPositions }: ScanTask,
    kept: History | undefined,
    session: ClientSession,
  ) {
    const { generation, position } = await trafficSource(this.db, session, scratchId);
    const positions = withPositions ? await positionsOf({ position }, generation, session) : undefined;
    const readSettled = (projection?: { step: 1 }) =>
      settledIn(generation).findOne({ _id: pageId }, { session, projection });
    const isSameEdition = kept && kept.edition === editionOf(generation, await readSettled({ step: 1 }));
    const settled = isSameEdition ? kept.settled : ((await readSettled()) ?? nothingSettled(pageId));
    const isUnchanged = isSameEdition && (await extentsIn(generation, pageId, session))[0]?.hits === kept.hits;
    const listing = isUnchanged ? undefined : await listSegments(generation, pageId, session, settled.until);
    return { generation, positions, edition: editionOf(generation, settled), settled, listing };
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

const editionOf = ({ id }: Generation, settled: Settled | null) => `${id} ${settled?.step ?? 0}`;

type Source = { generation: Generation; positions?: Positions };

async function foldTail(listing: Listing, settled: Settled, known: KnownKeys): Promise<Omit<History, 'edition'>> {
  const segments: Segment[] = [];
  for await (const segment of listing.read()) if (segment.time.at(-1)! >= settled.until) segments.push(segment);
  await known.learn(segments);
  const { tables, visitorCount } = fold(segments, { from: settled.until, to: Infinity }, known, settled.visitors);
  const tail = tables.map(({ stored }) => decodeTable(stored));
  return { hits: listing.hits, settled, known, tail, visitors: visitorCount };
}

const bytesOf = ({ known, tail, settled }: History) =>
  tail.reduce((sum, { bytes }) => sum + bytes, known.bytes + 200 * settled.tables.length);
