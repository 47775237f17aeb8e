import { type BasicType, ByteWriter, ParquetWriter, schemaFromColumnData } from 'hyparquet-writer';
import { LRUCache } from 'lru-cache';
import type { Db } from 'mongodb';
import { dimensionsIn } from '@domain/traffic/dimensions';
import type { Span } from '../calendar';
import { type Label, valuesOf } from '../classify/hit';
import { listSegments } from '../segments/read-segments';
import { hexOf, ID_WORDS, VISITOR_WORDS } from '../segments/segment';
import { type Criteria, Selection } from '../tallies/selection';
import { trafficSource } from '../traffic-source';
import { foldInParts, type OnFolded } from './fold-in-parts';
import { DID, type Visit } from './visitor';

const ROWS_IN_GROUP = 20_000;

export interface EventSelection {
  span: Span;
  criteria: Criteria;
  asOf?: number;
}

interface Row {
  id: string;
  time: number;
  action: Label;
  /** A click that the link filter leaves out still ends a bounce, and adds to its visit's duration. */
  isOtherClick: boolean;
  addedMs: number;
  visit: Visit;
  visitId: string;
  visitorId: string;
}

type Column = [name: string, type: BasicType, valueOf: (row: Row) => unknown];

function columns(): Column[] {
  const parserFor = <Name extends 'who' | 'arrival' | 'action'>(name: Name) =>
    new LRUCache<Label, ReturnType<typeof valuesOf<Name>>>({
      max: 10_000,
      memoMethod: (label) => valuesOf(name, label),
    });
  const [whos, arrivals, actions] = [parserFor('who'), parserFor('arrival'), parserFor('action')];
  const action = (row: Row) => actions.memo(row.action);
  return [
    ['id', 'STRING', ({ id }) => asUuid(id)],
    ['time', 'TIMESTAMP', ({ time }) => new Date(time)],
    ['type', 'STRING', (row) => (row.isOtherClick ? 'other_click' : action(row).type)],
    ['link_id', 'STRING', (row) => action(row).linkId],
    ['page_version', 'INT64', (row) => BigInt(action(row).pageVersion)],
    ['variant', 'STRING', (row) => action(row).variant],
    ['added_ms', 'INT64', ({ addedMs }) => BigInt(addedMs)],
    ['visit_id', 'STRING', ({ visitId }) => asUuid(visitId)],
    ['visit_start', 'TIMESTAMP', ({ visit }) => new Date(visit.start)],
    ['visitor_id', 'STRING', ({ visitorId }) => visitorId],
    ['is_returning', 'BOOLEAN', ({ visit }) => visit.isReturning],
    ['is_daily', 'BOOLEAN', ({ visit }) => whos.memo(visit.who).isDaily],
    ...dimensionsIn('who').map((name): Column => [name, 'STRING', ({ visit }) => whos.memo(visit.who)[name]]),
    ...dimensionsIn('arrival').map((name): Column => [
      name,
      'STRING',
      ({ visit }) => arrivals.memo(visit.arrival)[name],
    ]),
  ];
}

const asUuid = (hex: string) => hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** Collects the hits in the span, and the later ones of the visits that began in it. */
function collectorFor(rows: Row[], { span, criteria, asOf = Infinity }: EventSelection): OnFolded {
  const selection = new Selection(criteria);
  const visitIds = new WeakMap<Visit, string>();
  const isInSpan = (time: number) => time >= span.from && time < span.to;
  return (segment, row, { visit }, { did, addedMs }) => {
    const time = segment.time[row]!;
    if (!visit || did & DID.result || time > asOf || visit.start >= span.to) return;
    if (did & DID.beginVisit && selection.keepsVisit(visit)) visitIds.set(visit, hexOf(segment.id, ID_WORDS, row));
    const visitId = visitIds.get(visit);
    if (!visitId || !(isInSpan(time) || isInSpan(visit.start))) return;
    const action = segment.actions[segment.action[row]!]!;
    const isOtherClick = Boolean(did & DID.click) && !selection.keeps('action', action);
    const [id, visitorId] = [hexOf(segment.id, ID_WORDS, row), hexOf(segment.visitor, VISITOR_WORDS, row)];
    rows.push({ id, time, action, isOtherClick, addedMs, visit, visitId, visitorId });
  };
}

/** Hands over a Parquet file piece by piece, and waits for each to be taken. */
export async function writeParquet(
  { db, maxBytes }: { db: Db; maxBytes: number },
  pageId: string,
  wanted: EventSelection,
  send: (bytes: Uint8Array) => Promise<void>,
): Promise<void> {
  const listing = await db.client.withSession({ snapshot: true }, async (session) =>
    listSegments((await trafficSource(db, session)).generation, pageId, session),
  );
  const [bytes, allColumns, rows] = [new ByteWriter(), columns(), [] as Row[]];
  const dataOf = (group: Row[]) =>
    allColumns.map(([name, type, valueOf]) => ({ name, type, data: group.map(valueOf) }));
  const file = new ParquetWriter({ writer: bytes, schema: schemaFromColumnData({ columnData: dataOf([]) }) });
  async function flush(): Promise<void> {
    const piece = bytes.getBytes().slice();
    bytes.index = 0;
    await send(piece);
  }
  async function writeGroups(atLeast: number): Promise<void> {
    while (rows.length >= atLeast) {
      await file.write({ columnData: dataOf(rows.splice(0, ROWS_IN_GROUP)), rowGroupSize: ROWS_IN_GROUP });
      await flush();
    }
  }
  const folding = foldInParts(listing, maxBytes, collectorFor(rows, wanted))[Symbol.asyncIterator]();
  while (!(await folding.next()).done) await writeGroups(ROWS_IN_GROUP);
  await writeGroups(1);
  await file.finish();
  await flush();
}
