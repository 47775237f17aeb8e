import { ByteWriter, ParquetWriter, schemaFromColumnData, type BasicType } from 'hyparquet-writer';
import { dimensionsIn } from '@domain/traffic/dimensions';
import type { Span } from '../calendar';
import { valuesOf } from '../classify/hit';
import { hexOf, ID_WORDS, VISITOR_WORDS } from '../segments/segment';
import { type Criteria, select, type Selection } from '../tallies/selection';
import type { Scanner } from './scanner';
import { DID, type VisitTable } from './visit-table';

const ROWS_IN_GROUP = 20_000;

export interface EventSelection {
  span: Span;
  criteria: Criteria;
  asOf?: number;
}

type Column = [name: string, type: BasicType, valueOf: (hit: number) => unknown];

function columnsOf(
  { ids, visitors, hits, visits, whos, arrivals, actions }: VisitTable,
  selection: Selection,
): Column[] {
  const values = {
    who: whos.texts.map((label) => valuesOf('who', label)),
    arrival: arrivals.texts.map((label) => valuesOf('arrival', label)),
    action: actions.texts.map((label) => valuesOf('action', label)),
  };
  const idOf = (hit: number) => hexOf(ids.keys, ID_WORDS, hit).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const firstOf = (hit: number) => visits.firstHit[hits.visit[hit]!]!;
  const who = (hit: number) => values.who[visits.who[hits.visit[hit]!]!]!;
  const arrival = (hit: number) => values.arrival[visits.arrival[hits.visit[hit]!]!]!;
  const action = (hit: number) => values.action[hits.action[hit]!]!;
  // A click that the link filter leaves out still ends a bounce, and adds to its visit's duration.
  const isOtherClick = (hit: number) => hits.did[hit]! & DID.click && !selection.actions[hits.action[hit]!];
  return [
    ['id', 'STRING', idOf],
    ['time', 'TIMESTAMP', (hit) => new Date(hits.time[hit]!)],
    ['type', 'STRING', (hit) => (isOtherClick(hit) ? 'other_click' : action(hit).type)],
    ['link_id', 'STRING', (hit) => action(hit).linkId],
    ['page_version', 'INT64', (hit) => BigInt(action(hit).pageVersion)],
    ['variant', 'STRING', (hit) => action(hit).variant],
    ['added_ms', 'INT64', (hit) => BigInt(hits.addedMs[hit]!)],
    ['visit_id', 'STRING', (hit) => idOf(firstOf(hit))],
    ['visit_start', 'TIMESTAMP', (hit) => new Date(hits.time[firstOf(hit)]!)],
    ['visitor_id', 'STRING', (hit) => hexOf(visitors.keys, VISITOR_WORDS, visits.visitor[hits.visit[hit]!]!)],
    ['is_returning', 'BOOLEAN', (hit) => Boolean(hits.did[firstOf(hit)]! & DID.comeBack)],
    ['is_daily', 'BOOLEAN', (hit) => who(hit).isDaily],
    ...dimensionsIn('who').map((name): Column => [name, 'STRING', (hit) => who(hit)[name]]),
    ...dimensionsIn('arrival').map((name): Column => [name, 'STRING', (hit) => arrival(hit)[name]]),
  ];
}

/** The hits in the span, and the later ones of the visits that began in it, a row group at a time. */
function* groupsOf(
  table: VisitTable,
  selection: Selection,
  { span, asOf = Infinity }: EventSelection,
): Iterable<number[]> {
  const { hits, visits } = table;
  const isInSpan = (hit: number) => hits.time[hit]! >= span.from && hits.time[hit]! < span.to;
  let group: number[] = [];
  for (let hit = 1; hit <= table.hitCount; hit++) {
    const visit = hits.visit[hit]!;
    if (!selection.visits[visit] || hits.time[hit]! > asOf) continue;
    if (!isInSpan(hit) && !isInSpan(visits.firstHit[visit]!)) continue;
    if (group.push(hit) < ROWS_IN_GROUP) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}

/** Hands over a Parquet file piece by piece, and waits for each to be taken. */
export async function writeParquet(
  scanner: Scanner,
  pageId: string,
  wanted: EventSelection,
  send: (bytes: Uint8Array) => Promise<void>,
): Promise<void> {
  const bytes = new ByteWriter();
  let file: ParquetWriter | undefined;
  async function flush(): Promise<void> {
    const piece = bytes.getBytes().slice();
    bytes.index = 0;
    await send(piece);
  }

  await scanner.scan(pageId, async (table) => {
    const selection = select(table, wanted.criteria);
    const columns = columnsOf(table, selection);
    const dataOf = (group: number[]) =>
      columns.map(([name, type, valueOf]) => ({ name, type, data: group.map(valueOf) }));
    file ??= new ParquetWriter({ writer: bytes, schema: schemaFromColumnData({ columnData: dataOf([]) }) });
    for (const group of groupsOf(table, selection, wanted)) {
      await file.write({ columnData: dataOf(group), rowGroupSize: ROWS_IN_GROUP });
      await flush();
    }
  });
  await file?.finish();
  await flush();
}
