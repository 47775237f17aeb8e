import { msg } from '../messages/report.generated';
import { isComparable } from './daily-counting';
import { OTHER_ROW } from './filters';
import { HEADLINES } from './headlines';
import { type Reported, type TableName, TABLES, type UnwordedTable } from './tables';

/** One of a report's tables. With the rows of the period before, it has each count's change, and the rows that are gone. */
export function tableOf(name: TableName, report: Reported): UnwordedTable {
  const { previous, previousRows } = report;
  const table: UnwordedTable = TABLES[name](report);
  if (!previous || !previousRows || !table.keys) return table;
  // Visitors who were counted daily cannot be told to be returning.
  if (name === 'visitorTypes' && previous.isCountedDaily) return table;
  // Each side is the other's `previousRows`, which gives both the same columns.
  const earlier = { ...report, ...previous, results: undefined, ...previousRows, previousRows: report };
  const compared = withChanges(table, TABLES[name](earlier));
  return isComparable(HEADLINES.visitors, report, previous) ? compared : withoutVisitorChanges(name, compared);
}

/** For periods that counted visitors in different ways. */
function withoutVisitorChanges(name: TableName, table: UnwordedTable): UnwordedTable {
  const { columns, rows, keys } = table;
  const isOfVisitors = (row: number, column: number) => {
    const of = columns[column]?.of;
    return (
      of !== undefined &&
      (columns[of]?.title.id === msg.visitors().id || (name === 'totals' && keys?.[row] === 'visitors'))
    );
  };
  return {
    ...table,
    rows: rows.map((cells, row) => cells.map((cell, column) => (isOfVisitors(row, column) ? '' : cell))),
  };
}

function withChanges(table: UnwordedTable, earlier: UnwordedTable): UnwordedTable {
  const { title, columns } = table;
  const [now, before] = [rowsByKey(table), rowsByKey(earlier)];
  const counted = columns.flatMap((column, of) => (column.kind === 'count' ? { ...column, of } : []));
  // A row that is missing from a table that was cut short may be in its "(other)".
  const [isCutShort, wasCutShort] = [now.has(OTHER_ROW), before.has(OTHER_ROW)];
  const keys = [...new Set([...now.keys(), ...(isCutShort ? [] : before.keys())])];
  const rows = keys.map((key) => {
    const was = before.get(key);
    const row = now.get(key) ?? (was ?? []).map((cell) => (typeof cell === 'number' ? 0 : cell));
    const changeIn = (of: number) => Math.round(1000 * (Number(row[of]) - Number(was?.[of] ?? 0))) / 1000;
    return [...row, ...counted.map(({ of }) => (!was && wasCutShort ? '' : changeIn(of)))];
  });
  const changes = counted.map((column) => ({
    ...column,
    title: msg.changeIn({ column: column.title }),
    kind: 'change' as const,
  }));
  return { title, columns: [...columns, ...changes], rows, keys };
}

const rowsByKey = ({ keys = [], rows }: UnwordedTable) => new Map(keys.map((key, index) => [key, rows[index] ?? []]));
