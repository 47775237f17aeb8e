import { Binary } from 'mongodb';
import type { Hit } from '../classify/hit';
import { Dictionary } from './dictionary';

export const MAX_HITS = 8192;
/** A segment of this many hits is never merged again. */
export const SEALED_HITS = MAX_HITS / 2;

/** At three bytes each, this many fit in one document. */
export const MAX_LABEL_CHARACTERS = 4_000_000;

export const ID_WORDS = 4;
export const VISITOR_WORDS = 3;
const BYTES_PER_HIT = 8 + 8 + 4 * (ID_WORDS + VISITOR_WORDS + 2) + 3 * 2;

/** Some of one page's hits from one lane, sorted by time and stored column by column. */
export interface StoredSegment {
  pageId: string;
  /** Left out for the main sequence. */
  lane?: number;
  hits: number;
  /** The times of its earliest and latest hit. A generation from format 2 lacks the second. */
  from: number;
  to?: number;
  /** The lowest and highest of its hits' versions. */
  first: number;
  last: number;
  columns: Binary;
  /** The labels that three of the columns point at, one a line. */
  whos: string;
  arrivals: string;
  actions: string;
}

/** A segment ready for scanning. A hit is a row: the same index into each column. */
export type Segment = ReturnType<typeof decode>;

/** The widest come first, so that each starts on a multiple of its own width. */
function columnsIn(buffer: ArrayBuffer, hits: number) {
  return {
    time: new Float64Array(buffer, 0, hits),
    view: new Float64Array(buffer, 8 * hits, hits),
    id: new Uint32Array(buffer, 16 * hits, ID_WORDS * hits),
    visitor: new Uint32Array(buffer, 32 * hits, VISITOR_WORDS * hits),
    version: new Uint32Array(buffer, 44 * hits, hits),
    visibleMs: new Uint32Array(buffer, 48 * hits, hits),
    who: new Uint16Array(buffer, 52 * hits, hits),
    arrival: new Uint16Array(buffer, 54 * hits, hits),
    action: new Uint16Array(buffer, 56 * hits, hits),
  };
}

const bytesOf = ({ buffer, byteOffset, byteLength }: Uint32Array) => Buffer.from(buffer, byteOffset, byteLength);

export const hexOf = (keys: Uint32Array, words: number, row: number) =>
  bytesOf(keys).toString('hex', 4 * words * row, 4 * words * (row + 1));

const compareHits = (a: Hit, b: Hit) =>
  a.time - b.time || Number(a.id > b.id) - Number(a.id < b.id) || a.version - b.version;

/** The same order, for hits of two segments. */
export function compareRows(a: Segment, rowA: number, b: Segment, rowB: number): number {
  return a.time[rowA]! - b.time[rowB]! || compareHits(hitAt(a, rowA), hitAt(b, rowB));
}

/** As few segments as will hold these hits, of even size. */
export function toSegments(pageId: string, lane: number, hits: Hit[]): StoredSegment[] {
  const sorted = hits.toSorted(compareHits);
  const longest = hits.reduce(
    (most, hit) => Math.max(most, hit.who.length + hit.arrival.length + hit.action.length),
    0,
  );
  const count = Math.ceil(hits.length / Math.min(MAX_HITS, MAX_LABEL_CHARACTERS / longest));
  const startOf = (index: number) => Math.floor((index * hits.length) / count);
  return Array.from({ length: count }, (_, index) =>
    encode(pageId, lane, sorted.slice(startOf(index), startOf(index + 1))),
  );
}

function encode(pageId: string, lane: number, hits: Hit[]): StoredSegment {
  const buffer = new ArrayBuffer(BYTES_PER_HIT * hits.length);
  const columns = columnsIn(buffer, hits.length);
  const [whos, arrivals, actions] = [new Dictionary(), new Dictionary(), new Dictionary()];
  const [ids, visitors] = [bytesOf(columns.id), bytesOf(columns.visitor)];
  for (const [row, hit] of hits.entries()) {
    columns.time[row] = hit.time;
    columns.view[row] = hit.view;
    ids.write(hit.id, 4 * ID_WORDS * row, 4 * ID_WORDS, 'hex');
    visitors.write(hit.visitor, 4 * VISITOR_WORDS * row, 'hex');
    columns.version[row] = hit.version;
    columns.visibleMs[row] = hit.visibleMs;
    columns.who[row] = whos.numberOf(hit.who);
    columns.arrival[row] = arrivals.numberOf(hit.arrival);
    columns.action[row] = actions.numberOf(hit.action);
  }
  return {
    pageId,
    lane: lane || undefined,
    hits: hits.length,
    from: columns.time[0]!,
    to: columns.time.at(-1)!,
    first: columns.version.reduce((a, b) => Math.min(a, b)),
    last: columns.version.reduce((a, b) => Math.max(a, b)),
    columns: new Binary(new Uint8Array(buffer)),
    whos: whos.texts.join('\n'),
    arrivals: arrivals.texts.join('\n'),
    actions: actions.texts.join('\n'),
  };
}

export function decode({ hits, columns, whos, arrivals, actions }: StoredSegment) {
  return {
    length: hits,
    // A copy, as the driver's bytes may start anywhere in a larger buffer.
    ...columnsIn(new Uint8Array(columns.value()).buffer, hits),
    whos: whos.split('\n'),
    arrivals: arrivals.split('\n'),
    actions: actions.split('\n'),
  };
}

function hitAt(segment: Segment, row: number): Hit {
  return {
    id: hexOf(segment.id, ID_WORDS, row),
    visitor: hexOf(segment.visitor, VISITOR_WORDS, row),
    view: segment.view[row]!,
    time: segment.time[row]!,
    version: segment.version[row]!,
    visibleMs: segment.visibleMs[row]!,
    who: segment.whos[segment.who[row]!]!,
    arrival: segment.arrivals[segment.arrival[row]!]!,
    action: segment.actions[segment.action[row]!]!,
  };
}

export function hitsIn(stored: StoredSegment): Hit[] {
  const segment = decode(stored);
  return Array.from({ length: segment.length }, (_, row) => hitAt(segment, row));
}
