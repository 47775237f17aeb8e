import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse/sync';
import { decoderFor } from '@backend/platform/text/decoder';
import { nameInOrder } from '@domain/language/names';
import { msg } from '@domain/messages/audience.generated';
import { invalid, tryParse } from '@domain/refusal';
import { parseSubscriberEmail, parseSubscriberName } from '@domain/subscribers/signup';

export interface ListEntry {
  line: number;
  /** Undefined if the line has no valid address. */
  email?: string;
  name: string;
  /** The file says that they left, bounced or never confirmed. */
  hasLeft: boolean;
}

type Row = { line: number; cells: string[] };

const MAX_ROWS = 200_000;

/** Against a heading in lower case, without spaces or signs. */
const COLUMNS = {
  email:
    /^(your|subscriber|contact)?(e?mail|email(address|adresse)|adresse(email|mail)|correo(electrónico)?|courriel|メール(アドレス)?|البريدالإلكتروني)$/,
  name: /^((full|display)?name|nom(complet)?|nombre|nome|名前|氏名|الاسم)$/,
  given: /^(first|given)name$|^(fname|vorname|prénom)$/,
  family: /^(last|family|sur)name$|^(lname|nachname|apellidos?|sobrenome)$/,
  status: /^((subscriber|subscription|member|email)?(status|type)|state|estado|statut)$/,
  /** Anything in it but a "no" means that they are gone, such as a date. */
  gone: /^(unsub(scribed?)?(time|at|date)?|clean(ed)?time|emaildisabled|bounced|optout)$/,
  staying: /^(subscribed|subscribedtoemails|acceptsemailmarketing|acceptsmarketing|optin)$/,
};

const LEFT =
  /unsub|cancel|clean|bounce|complain|spam|junk|undeliver|pending|unconfirm|unactivat|waiting|inactive|removed|blocked|^non.?subscribed|abgemeldet|désabonné|baja/i;
const NO = /^(|0|no|false|null|none|nein|non|não|-)$/i;

/** Reads a CSV from a mailing service or a spreadsheet, or addresses on lines of their own. */
export async function readListFile(bytes: Buffer): Promise<ListEntry[]> {
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') throw invalid('import_unreadable', msg.listIsWorkbook());
  const rows = await rowsOf(decoderFor(bytes).decode(bytes).replace(/\r\n?/g, '\n'));
  const first = rows.findIndex(({ cells }) => cells.some((cell) => addressIn(cell)));
  if (first < 0) throw invalid('import_unreadable', msg.listHasNoAddress());

  const keysOf = ({ cells }: Row) => cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{M}]/gu, ''));
  const headerAt = rows.slice(0, first).findLastIndex((row) => keysOf(row).some((key) => COLUMNS.email.test(key)));
  const header = rows[headerAt] ? keysOf(rows[headerAt]) : [];
  const columnOf = (name: keyof typeof COLUMNS) => header.findIndex((key) => COLUMNS[name].test(key));
  const at = Object.fromEntries(Object.keys(COLUMNS).map((name) => [name, columnOf(name as keyof typeof COLUMNS)]));

  const entries: ListEntry[] = [];
  for (const { line, cells } of rows.slice(headerAt >= 0 ? headerAt + 1 : first)) {
    if (line % 500 === 0) await setImmediate();
    const cell = (name: keyof typeof COLUMNS) => cells[at[name] ?? -1] ?? '';
    const hasLeft =
      LEFT.test(cell('status')) || !NO.test(cell('gone')) || (at.staying !== -1 && NO.test(cell('staying')));
    const name =
      cell('given') && cell('family') ? nameInOrder(cell('given'), cell('family')) : cell('name') || cell('given');
    if (headerAt >= 0) {
      entries.push({ line, email: addressIn(cell('email')), name: fitName(name), hasLeft });
      continue;
    }
    // Without a header, nothing says which cell is a name.
    const found = cells.filter((each) => each.includes('@'));
    const isGone = cells.some((each) => /^(unsubscribed|cleaned|bounced)$/i.test(each));
    for (const each of found.length > 0 ? found : ['']) {
      entries.push({
        line,
        email: addressIn(each),
        name: fitName(/^"?([^<"]+)"?\s*</.exec(each)?.[1] ?? ''),
        hasLeft: isGone,
      });
    }
  }
  return entries;
}

const fitName = (name: string) => tryParse(() => parseSubscriberName(name)) ?? '';

function addressIn(cell: string): string | undefined {
  const address = (/<([^<>]*)>$/.exec(cell)?.[1] ?? cell).replace(/^(mailto:|')/i, '');
  return address.includes('@') ? tryParse(() => parseSubscriberEmail(address)) : undefined;
}

/** In pieces that end between rows, as a large file would hold up every page if it were parsed in one go. */
async function rowsOf(text: string): Promise<Row[]> {
  const start = text.slice(0, 20_000).replace(/"[^"]*"/g, '');
  const [delimiter] = ['\t', ';', ',', '|'].sort((a, b) => start.split(b).length - start.split(a).length);
  const options = {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    info: true,
  } as const;
  const rows: Row[] = [];
  const lines = text.split('\n');
  if (lines.length > MAX_ROWS) throw invalid('import_unreadable', msg.listTooLong({ max: MAX_ROWS }));
  for (let from = 0, to = 0; from < lines.length; await setImmediate()) {
    to += 500;
    try {
      const parsed = parse(lines.slice(from, to).join('\n'), options) as unknown as {
        record: string[];
        info: { lines: number };
      }[];
      for (const { record, info } of parsed) {
        const cells = record.map((cell) => cell.trim().replace(/^"(.*)"$/s, '$1'));
        if (cells.some(Boolean)) rows.push({ line: from + info.lines, cells });
      }
      from = to;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // A quoted cell may go on in the next piece.
      if (to >= lines.length || to - from >= 5000)
        throw invalid('import_unreadable', msg.listQuoteUnclosed({ line: from + Number(error.records) + 1 }));
    }
  }
  return rows;
}
