import { CsvError, parse as parseCsv } from 'csv-parse/sync';
import { isSame } from '../../../domain/changes';
import { unreadable, type Incoming, type IncomingLink } from '../../../domain/import/incoming';
import { problemWith } from '../../../domain/refusal';
import { shorten, tidy } from '../../../domain/text';
import { chooseColumns, isTail, widestRow, type Columns, type Row } from './choose-columns';
import { columnNamed, type Column } from './column-names';
import { addressScore, linesOf } from './link-lines';

const DELIMITERS = { '\t': 'tabs', ';': 'semicolons', ',': 'commas' };
const LINES_SAMPLED = 100;
const NO = /^(no?|false|0|off|hidden|inactive)$/i;
const YES = /^(y(es)?|true|1|on|x|visible|active)$/i;

/** Gives undefined if the text is not a table. */
export function readTable(input: string): Incoming | undefined {
  const [hint = '', declared] = /^\s*"?sep=(.)"?\n/i.exec(input) ?? [];
  const text = input.slice(hint.length);
  const sample = linesOf(text).slice(0, LINES_SAMPLED);
  const delimiter = declared ?? detectDelimiter(sample);
  if (!delimiter) return undefined;

  const rows = parseRows(text, delimiter);
  const headerAt = findHeader(rows);
  const header = rows[headerAt];
  const body = rows.slice(headerAt + 1).filter((row) => !isSame(row, header));
  const columns = chooseColumns(header, body);
  const width = header?.length ?? widestRow(body);

  const incoming: Incoming = { format: 'table', profile: {}, links: [], socialLinks: [], skipped: [] };
  header?.forEach((name, index) => {
    if (Object.values(columns).includes(index) || !body.some((row) => row[index])) return;
    (incoming.remarks ??= []).push({
      entry: `Column “${shorten(tidy(name), 60) || index + 1}”`,
      reason: 'Not read: only addresses, titles, descriptions and visibility are',
    });
  });
  for (const row of body) {
    const problem = problemWith(() => incoming.links.push(toLink(row, columns, width, delimiter)));
    if (problem) incoming.skipped.push({ entry: shorten(tidy(row.join(' · ')), 120), reason: problem });
  }
  return incoming;
}

function parseRows(text: string, delimiter: string): Row[] {
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    skip_empty_lines: true,
  };
  try {
    // Spaces around a quoted cell would hide its quotes from the parser.
    const tight = text.replace(new RegExp(`(?<=^|[${delimiter}]) +(?=")|(?<=") +(?=[${delimiter}]|$)`, 'gm'), '');
    return parseCsv(tight, options).map((row) =>
      row.slice(0, row.findLastIndex((cell) => cell.trim()) + 1).map(cleanCell),
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      `A quotation mark is opened and never closed, after row ${Number(error.records)}. Close it, and import again.`,
    );
  }
}

/** Spreadsheets guard a cell that looks like a formula with an apostrophe. */
const cleanCell = (cell: string) => cell.trim().replace(/^'(?=[=+@-])/, '');

function findHeader(rows: Row[]): number {
  const hasAddress = (row: Row) => row.some((cell) => addressScore(cell) === 2);
  const firstData = rows.findIndex(hasAddress);
  const candidates = (firstData < 0 ? rows : rows.slice(0, firstData)).slice(0, LINES_SAMPLED);
  const known = candidates.map((row) =>
    row.length < 2 || row.some(addressScore) ? 0 : row.filter(columnNamed).length,
  );
  return Math.max(0, ...known) > 0 ? known.indexOf(Math.max(...known)) : -1;
}

/** A header settles it. Else it is the one that most often leaves a whole address beside another cell. */
function detectDelimiter(lines: string[]): string | undefined {
  const addressLines = lines.filter((line) => line.split(/[\s,;"]+/).some(addressScore)).length;
  const [best, second] = Object.entries(DELIMITERS)
    .map(([delimiter, name]) => {
      const rows = lines.flatMap((line) =>
        problemWith(() => parseRows(line, delimiter)) ? [line.split(delimiter)] : parseRows(line, delimiter),
      );
      const header = rows[findHeader(rows)] ?? [];
      const isPadded = lines.every((line) => line.trimEnd().endsWith(delimiter));
      const fitting = rows.filter(isSplitWell).length;
      return {
        delimiter,
        name,
        score:
          header.length > 1
            ? LINES_SAMPLED + header.filter(columnNamed).length
            : fitting * 2 > addressLines
              ? fitting
              : Number(isPadded) / 2,
      };
    })
    .sort((a, b) => b.score - a.score);

  if (!best?.score) return undefined;
  if (best.score === second?.score && best.delimiter !== '\t') {
    throw unreadable(
      `The columns could be separated by ${best.name} or by ${second.name}. Add a header row, such as title${best.delimiter}url.`,
    );
  }
  return best.delimiter;
}

function isSplitWell(row: Row): boolean {
  const at = row.findIndex((cell) => addressScore(cell) > 0 && !/\s/.test(cell));
  return (
    at >= 0 &&
    row.length > 1 &&
    row.some((cell) => addressScore(cell) < 2) &&
    (at > 0 || !isTail(row[1] ?? '') || addressScore(row[1] ?? '') > 0)
  );
}

function toLink(row: Row, columns: Columns, width: number, delimiter: string): IncomingLink {
  const cell = (column: Column) => row[columns[column] ?? -1] ?? '';
  // An unquoted address may have the separator in it. Only at the end of a row is it plain where it stops.
  const tail = row.slice(width);
  if (tail.length > 0 && (columns.url !== width - 1 || tail.some((part) => /\s/.test(part)))) {
    throw unreadable(
      `This row has more cells than the header. Put quotation marks around any cell with "${delimiter}" in it.`,
    );
  }
  const unclear = [cell('isActive'), cell('isHidden')].find((value) => value && !NO.test(value) && !YES.test(value));
  return {
    url: [cell('url'), ...tail].join(delimiter),
    title: cell('title'),
    description: cell('description'),
    isActive: !unclear && !NO.test(cell('isActive')) && !YES.test(cell('isHidden')),
    remark: unclear && `Imported hidden, as “${shorten(unclear, 20)}” is neither yes nor no`,
  };
}
