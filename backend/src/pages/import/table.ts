import { isSame } from '@domain/changes';
import { nothingIncoming, unreadable, type Incoming, type IncomingLink } from '@domain/import/incoming';
import { excerpt, type Note } from '@domain/import/notes';
import type { Questions } from '@domain/import/questions';
import { msg } from '@domain/messages/import.generated';
import { parseAddress } from '@domain/page/address';
import { refusalFrom } from '@domain/refusal';
import { addressScore } from './address-score';
import { chooseColumns, type Column } from './choose-columns';
import { currencyIn } from './column-names';
import { aboveHeader, findHeader, widestRow, type Row } from './rows';
import { meaningOf, visibilityIn } from './visibility';

export interface Table {
  rows: Row[];
  /** Only a text file has one. */
  delimiter?: string;
  /** The rows that a spreadsheet does not show. */
  hidden?: Set<Row>;
  /** The text that a row's address was behind, as a hyperlink. */
  labels?: Map<Row, string>;
  /** About the file that it came from. */
  remarks?: Note[];
}

export function readTable(table: Table, questions: Questions): Incoming {
  const { rows } = table;
  const named = findHeader(rows);
  const headerAt = named >= 0 ? named : findForeignHeader(rows);
  const header = rows[headerAt];
  const body = rows.slice(headerAt + 1).filter((row) => !isSame(row, header));
  // Only in a text file can a cell have been split by mistake.
  const width = table.delimiter ? (header?.length ?? widestRow(body)) : Math.max(...rows.map((row) => row.length));
  const columns = chooseColumns(header, body, width, questions);
  const visibilityOf = visibilityRule(table, columns, questions);

  const incoming = nothingIncoming('table');
  incoming.remarks = columns
    .filter(({ role }) => header && role === 'ignore')
    .map(({ name }) => ({
      entry: msg.columnEntry({ column: name }),
      reason: msg.columnNotRead(),
    }));
  if (header && named < 0) incoming.remarks.unshift({ entry: excerpt(...header), reason: msg.takenAsHeader() });
  incoming.remarks.unshift(
    ...(table.remarks ?? []),
    ...rows.slice(0, Math.max(0, headerAt)).map((row) => aboveHeader(...row)),
  );

  for (const row of body) {
    const refusal = refusalFrom(() =>
      incoming.links.push({ ...toLink(row, columns, width, table), ...visibilityOf(row) }),
    );
    if (refusal) incoming.skipped.push({ entry: excerpt(...row), reason: refusal.reason });
  }
  return incoming;
}

/** A full row of words straight above the first address is a header, in whatever language. */
function findForeignHeader(rows: Row[]): number {
  const at = rows.findIndex((row) => row.some(addressScore)) - 1;
  const words = rows[at]?.filter((cell) => /\p{L}/u.test(cell)).length ?? 0;
  return words > 1 && words >= widestRow(rows) ? at : -1;
}

/** A link is hidden if anything says so. */
function visibilityRule({ hidden }: Table, columns: Column[], questions: Questions) {
  const unread = columns.filter(({ role, isGuess }) => isGuess && (role === 'ignore' || role === 'description'));
  const undecided = columns.find(({ role }) => role === 'undecided');
  const rules = columns
    .filter(({ role }) => role === 'visible' || role === 'hidden')
    .map((column) => ({
      ...column,
      read: visibilityIn({ ...column, isInverted: column.role === 'hidden' }, questions),
    }));

  return (row: Row): Pick<IncomingLink, 'isActive' | 'remark'> => {
    if (hidden?.has(row)) return { isActive: false, remark: msg.hiddenAsRow() };
    const doubtful = undecided ?? unread.find(({ index }) => meaningOf(row[index] ?? '') === 'hidden');
    if (doubtful) return { isActive: false, remark: msg.hiddenByColumn({ column: doubtful.name }) };
    const hiding = rules.map(({ index, read }) => read(row[index] ?? '')).find(({ isHidden }) => isHidden);
    return { isActive: !hiding, remark: hiding?.remark };
  };
}

function toLink(row: Row, columns: Column[], width: number, { delimiter, labels }: Table): IncomingLink {
  const indexOf = (role: Column['role']) => columns.findLast((column) => column.role === role)?.index ?? -1;
  const cell = (role: Column['role']) => row[indexOf(role)] ?? '';
  // An unquoted address may have the separator in it. Only at the end of a row is it plain where it stops.
  const tail = row.slice(width);
  const isCellOfItsOwn = (part: string) => /\s/.test(part) || (/\D/.test(part) && meaningOf(part));
  if (tail.length > 0 && (indexOf('url') !== width - 1 || tail.some(isCellOfItsOwn))) {
    throw unreadable(msg.tooManyCells({ separator: String(delimiter) }));
  }
  const url = [cell('url'), ...tail].join(delimiter);
  // Refused here, so that the note quotes the whole row: its address may be in another cell.
  parseAddress(url);
  return {
    url,
    title: cell('title') || labels?.get(row),
    description: cell('description'),
    price: withCurrency(cell('price'), columns.findLast(({ role }) => role === 'price')?.header ?? ''),
  };
}

/** A header such as "Price (€)" or "Preis in CHF" names it for the whole column. */
function withCurrency(price: string, header: string): string {
  const currency = currencyIn(header);
  if (!currency || !/^[\d.,\s]+$/.test(price)) return price;
  return /[$£¥₹]$/.test(currency) ? currency + price : `${price} ${currency}`;
}
