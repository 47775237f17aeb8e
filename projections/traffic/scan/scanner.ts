import { LRUCache } from 'lru-cache';
import type { Db } from 'mongodb';
import type { Position } from '@domain/log/event-log';
import { forEachHit, listSegments, SegmentsReplaced, type Listing } from '../segments/read-segments';
import type { Segment } from '../segments/segment';
import { tallyFor, type Answer, type Question } from '../tallies/questions';
import { trafficSource } from '../traffic-source';
import { foldInParts } from './fold-in-parts';
import { BYTES_PER_HIT, VisitTable } from './visit-table';

/** Room for a kept table to take new hits. Once it is used up, the page is folded afresh. */
const GROWTH = 1.25;

export interface Scanned<Result> {
  answer: Result;
  /** What the answer covers: how many hits, up to which version of the stream and position in the log. */
  hits: number;
  last: number;
  position: Position | null;
}

interface Kept {
  table: VisitTable;
  edition: string;
  hits: number;
  last: number;
}

/** Answers questions about pages' traffic. One that keeps tables must be asked one question at a time. */
export class Scanner {
  private readonly kept: LRUCache<string, Kept>;

  constructor(
    private readonly db: Db,
    private readonly memory: { maxBytes: number; keepsTables: boolean; collectGarbage?: () => void },
  ) {
    this.kept = new LRUCache({ maxSize: memory.maxBytes, sizeCalculation: ({ table }) => table.bytes + 1 });
  }

  /** With `scratchId`, it asks a generation that was built aside. */
  async ask<Asked extends Question>(
    pageId: string,
    question: Asked,
    scratchId?: string,
  ): Promise<Scanned<Answer<Asked>>> {
    for (let attempt = 1; ; attempt++) {
      try {
        const tally = tallyFor(question);
        const covered = await this.scan(pageId, (table) => tally.add(table), scratchId);
        return { ...covered, answer: tally.result() };
      } catch (error) {
        if (!(error instanceof SegmentsReplaced) || attempt === 3) throw error;
      }
    }
  }

  /** Hands over the page's table: whole if it fits in memory, and otherwise in parts. */
  async scan(
    pageId: string,
    take: (table: VisitTable) => void | Promise<void>,
    scratchId?: string,
  ): Promise<Omit<Scanned<never>, 'answer'>> {
    let kept = this.kept.get(pageId);
    this.kept.delete(pageId);
    const { listing, edition, position } = await this.db.client.withSession({ snapshot: true }, async (snapshot) => {
      const source = await trafficSource(this.db, snapshot, scratchId);
      const after = kept?.edition === source.edition ? kept.last : 0;
      return { ...source, listing: await listSegments(source.generation, pageId, snapshot, after) };
    });
    const { hits, last } = listing;
    const { maxBytes, keepsTables, collectGarbage = () => undefined } = this.memory;
    // Dropped now, so that it is not in memory beside the table that replaces it.
    if (kept?.edition !== edition) kept = undefined;
    if (kept && !(await extend(kept, listing))) return this.scan(pageId, take, scratchId);

    if (!kept && hits * BYTES_PER_HIT > maxBytes) {
      this.kept.clear();
      await foldInParts(listing, maxBytes, take, collectGarbage);
    } else {
      while (this.kept.calculatedSize + hits * BYTES_PER_HIT > maxBytes && this.kept.pop());
      if (!kept && hits * BYTES_PER_HIT > maxBytes / 8) collectGarbage();
      const table = kept?.table ?? (await fold(listing, keepsTables ? GROWTH : 1));
      await take(table);
      if (keepsTables) this.kept.set(pageId, { table, edition, hits, last });
    }
    return { hits, last, position };
  }
}

async function fold(listing: Listing, room: number): Promise<VisitTable> {
  const table = new VisitTable(Math.ceil(room * listing.hits));
  await forEachHit(listing.read(), (segment, row) => table.add(segment, row));
  return table;
}

/** Adds the hits that have come since, unless one of them belongs before what is there. Says whether it did. */
async function extend({ table, hits, last }: Kept, listing: Listing): Promise<boolean> {
  if (listing.hits > table.capacity) return false;
  const segments: Segment[] = [];
  let added = 0;
  for await (const segment of listing.read()) {
    for (let row = 0; row < segment.length; row++) {
      if (segment.version[row]! <= last) continue;
      if (!table.canTake(segment, row)) return false;
      added++;
    }
    segments.push(segment);
  }
  if (hits + added !== listing.hits) return false;
  await forEachHit(segments, (segment, row) => segment.version[row]! > last && table.add(segment, row));
  return true;
}
