import { Binary } from 'mongodb';
import { MINUTE_MS } from '../calendar';
import { valuesOf } from '../classify/hit';
import { Dictionary } from '../segments/dictionary';
import { MAX_LABEL_CHARACTERS, type Segment } from '../segments/segment';
import { DID, type Visitor } from './visitor';

const MAX_ROWS = 16_384;
const BYTES_PER_ROW = 8 + 3 * 4 + 3 * 2 + 1;
/** What the engine adds to each string. */
const BYTES_PER_LABEL = 40;

/** What it takes to tell whether a question needs a table, without reading it. */
export interface TableSummary {
  rows: number;
  /** The times of its first and last row. */
  from: number;
  to: number;
  /** The start of the earliest visit that it adds to. */
  reachesBackTo: number;
  hasVariants: boolean;
}

export interface StoredTable {
  rows: number;
  columns: Binary;
  /** The labels that three of the columns point at, one a line. */
  whos: string;
  arrivals: string;
  actions: string;
}

/** Folded hits in the order of time, without the resent ones and those that changed nothing. */
export type VisitTable = ReturnType<typeof decodeTable>;

/** The widest come first, so that each starts on a multiple of its own width. */
function columnsIn(buffer: ArrayBuffer, rows: number) {
  return {
    time: new Float64Array(buffer, 0, rows),
    /** The minute in which its visit began. */
    began: new Uint32Array(buffer, 8 * rows, rows),
    visitor: new Uint32Array(buffer, 12 * rows, rows),
    addedMs: new Uint32Array(buffer, 16 * rows, rows),
    /** The visit's labels. A result may come days after its visit, so it has its own. */
    who: new Uint16Array(buffer, 20 * rows, rows),
    arrival: new Uint16Array(buffer, 22 * rows, rows),
    action: new Uint16Array(buffer, 24 * rows, rows),
    did: new Uint8Array(buffer, 26 * rows, rows),
  };
}

export function decodeTable({ rows, columns, whos, arrivals, actions }: StoredTable) {
  const labels = { whos: whos.split('\n'), arrivals: arrivals.split('\n'), actions: actions.split('\n') };
  const labelCount = labels.whos.length + labels.arrivals.length + labels.actions.length;
  return {
    rows,
    // A copy, as the driver's bytes may start anywhere in a larger buffer.
    ...columnsIn(new Uint8Array(columns.value()).buffer, rows),
    ...labels,
    bytes: BYTES_PER_ROW * rows + whos.length + arrivals.length + actions.length + BYTES_PER_LABEL * labelCount,
  };
}

/** Collects folded hits, until it is full. */
export class TableBuilder {
  private rows = 0;
  private reachesBackTo = Infinity;
  private readonly columns;
  private readonly labels = { whos: new Dictionary(), arrivals: new Dictionary(), actions: new Dictionary() };

  constructor(private readonly capacity: number) {
    this.capacity = Math.min(capacity, MAX_ROWS);
    this.columns = columnsIn(new ArrayBuffer(BYTES_PER_ROW * this.capacity), this.capacity);
  }

  get isFull(): boolean {
    const { whos, arrivals, actions } = this.labels;
    return this.rows === this.capacity || whos.length + arrivals.length + actions.length > MAX_LABEL_CHARACTERS;
  }

  add(segment: Segment, hit: number, { number, visit }: Visitor, did: number, addedMs: number): void {
    const { columns, labels } = this;
    const [row, time] = [this.rows++, segment.time[hit]!];
    const isOwn = did & DID.result || !visit;
    const start = isOwn ? time : visit.start;
    columns.time[row] = time;
    columns.began[row] = Math.floor(start / MINUTE_MS);
    columns.visitor[row] = number;
    columns.addedMs[row] = addedMs;
    columns.who[row] = labels.whos.numberOf(isOwn ? segment.whos[segment.who[hit]!]! : visit.who);
    columns.arrival[row] = labels.arrivals.numberOf(isOwn ? segment.arrivals[segment.arrival[hit]!]! : visit.arrival);
    columns.action[row] = labels.actions.numberAt(segment.actions, segment.action[hit]!);
    columns.did[row] = did;
    this.reachesBackTo = Math.min(this.reachesBackTo, start);
  }

  finish(): { summary: TableSummary; stored: StoredTable } {
    const { rows, reachesBackTo, columns, labels } = this;
    const buffer = new ArrayBuffer(BYTES_PER_ROW * rows);
    for (const [name, column] of Object.entries(columnsIn(buffer, rows)))
      column.set(columns[name as keyof typeof columns].subarray(0, rows));
    const hasVariants = labels.actions.texts.some((label) => valuesOf('action', label).variant);
    return {
      summary: { rows, from: columns.time[0]!, to: columns.time[rows - 1]!, reachesBackTo, hasVariants },
      stored: {
        rows,
        columns: new Binary(new Uint8Array(buffer)),
        whos: labels.whos.texts.join('\n'),
        arrivals: labels.arrivals.texts.join('\n'),
        actions: labels.actions.texts.join('\n'),
      },
    };
  }
}
