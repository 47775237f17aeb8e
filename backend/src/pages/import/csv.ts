import { CsvError, parse } from 'csv-parse/sync';
import { unreadable } from '@domain/import/incoming';
import { msg } from '@domain/messages/import.generated';
import { tryParse } from '@domain/refusal';
import { addressScore } from './address-score';
import { columnNamed } from './column-names';
import { linesOf } from './link-lines';
import { findHeader, isTail, toRow, type Row } from './rows';
import type { Table } from './table';
import { meaningOf } from './visibility';

const DELIMITERS = { '\t': msg.tabs(), ';': msg.semicolons(), ',': msg.commas(), '|': msg.bars() };
const LINES_SAMPLED = 100;
/** Excel's way to name the separator. It pads this line like any other when it saves the file again. */
const DECLARATION = /^"?sep=(.?)"?[,;\t ]*$/i;

/** Gives undefined if the text is not a table. */
export function parseCsv(text: string): Table | undefined {
  const lines = linesOf(text);
  const declared = DECLARATION.exec(lines[0]?.trimStart() ?? '')?.[1];
  if (declared !== undefined) lines.shift();
  if (declared && !/[\t ,;|:~#^!$%&*+@]/.test(declared))
    throw unreadable(msg.separatorUnsupported({ separator: declared }));
  const delimiter = declared || detectDelimiter(lines.slice(0, LINES_SAMPLED));
  return delimiter ? { rows: parseRows(lines.join('\n'), delimiter), delimiter } : undefined;
}

function parseRows(text: string, delimiter: string): Row[] {
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    skip_empty_lines: true,
    on_record: toRow,
  };
  try {
    // Spaces around a quoted cell would hide its quotes from the parser.
    const tight =
      delimiter === ' '
        ? text
        : text.replace(new RegExp(`(?<=^|[\\${delimiter}]) +(?=")|(?<=") +(?=[\\${delimiter}]|$)`, 'gm'), '');
    return parse(tight, options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(msg.quoteUnclosed({ row: Number(error.records) }));
  }
}

/** A header settles it. Else it is the one that most often leaves a whole address beside another cell. */
function detectDelimiter(lines: string[]): string | undefined {
  const addressLines = lines.filter((line) => line.split(/[\s,;"]+/).some(addressScore)).length;
  const [best, second] = Object.entries(DELIMITERS)
    .map(([delimiter, name]) => {
      const rows = lines.flatMap((line) => rowsInLine(line, delimiter));
      const header = rows[findHeader(rows)] ?? [];
      if (header.length > 1) return { delimiter, name, score: LINES_SAMPLED + header.filter(columnNamed).length };
      const isPadded =
        lines.every((line) => line.trimEnd().endsWith(delimiter)) && rows.some((row) => row.some(addressScore));
      const fitting = rows.filter(isSplitWell).length;
      // Titles have bars in them too often, as in "Tour | The Band".
      const isProse = delimiter === '|' && !rows.every((row) => meaningOf(row.at(-1) ?? ''));
      return { delimiter, name, score: isProse ? 0 : fitting * 2 > addressLines ? fitting : Number(isPadded) / 2 };
    })
    .sort((a, b) => b.score - a.score);

  if (!best?.score) return undefined;
  if (best.score === second?.score && best.delimiter !== '\t') {
    throw unreadable(msg.separatorAmbiguous({ first: best.name, second: second.name, separator: best.delimiter }));
  }
  return best.delimiter;
}

/** A line may hold half of a quoted cell. */
const rowsInLine = (line: string, delimiter: string): Row[] =>
  tryParse(() => parseRows(line, delimiter)) ?? [line.split(delimiter, LINES_SAMPLED)];

function isSplitWell(row: Row): boolean {
  const at = row.findIndex((cell) => addressScore(cell) > 0 && !/\s/.test(cell));
  return (
    at >= 0 &&
    row.length > 1 &&
    row.some((cell) => addressScore(cell) < 2) &&
    (at > 0 || !isTail(row[1] ?? '') || addressScore(row[1] ?? '') > 0)
  );
}
