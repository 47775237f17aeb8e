import { setImmediate } from 'node:timers/promises';
import { headingKeys, readCsvRows } from '@backend/platform/text/csv-rows';
import { msg } from '@domain/messages/audience.generated';
import { invalid, tryParse } from '@domain/refusal';
import { parseSubscriberEmail, parseSubscriberName } from '@domain/subscribers/signup';
import { ADDRESS_COLUMNS, nameIn } from './person-columns';

export interface ListEntry {
  line: number;
  /** Undefined if the line has no valid address. */
  email?: string;
  name: string;
  /** The file says that they left, bounced or never confirmed. */
  hasLeft: boolean;
}

const MAX_ROWS = 200_000;

/** Against a heading in lower case, without spaces or signs. */
const COLUMNS = {
  ...ADDRESS_COLUMNS,
  status: /^((subscriber|subscription|member|email)?(status|type)|state|estado|statut)$/,
  /** Anything in it but a "no" means that they are gone, such as a date. */
  gone: /^(unsub(scribed?)?(time|at|date)?|clean(ed)?time|emaildisabled|bounced|optout)$/,
  staying: /^(subscribed|subscribedtoemails|acceptsemailmarketing|acceptsmarketing|optin)$/,
};

const LEFT =
  /unsub|cancel|clean|bounce|complain|spam|junk|undeliver|pending|unconfirm|unactivat|waiting|inactive|removed|blocked|^non.?subscribed|abgemeldet|désabonné|baja/i;
/** Not after a single word, which may be the start of the address with a space typed for a dot. */
const NAME_AND_ADDRESS = /^((?:[^\s@<]{1,40} ){2,6})([^\s@<]+@\S+)$/;
const NO = /^(|0|no|false|null|none|nein|non|não|-)$/i;

/** Reads a CSV from a mailing service or a spreadsheet, or addresses on lines of their own. */
export async function readListFile(bytes: Buffer): Promise<ListEntry[]> {
  const rows = await readCsvRows(bytes, MAX_ROWS);
  const first = rows.findIndex(({ cells }) => cells.some((cell) => cell.includes('@')));
  if (first < 0) throw invalid('import_unreadable', msg.listHasNoAddress());

  // A title above the header may hold an address too.
  const headerAt = rows
    .slice(0, first + 5)
    .findLastIndex((row) => headingKeys(row).some((key) => COLUMNS.email.test(key)));
  const header = rows[headerAt] ? headingKeys(rows[headerAt]) : [];
  const columnOf = (name: keyof typeof COLUMNS) => header.findIndex((key) => COLUMNS[name].test(key));
  const at = Object.fromEntries(Object.keys(COLUMNS).map((name) => [name, columnOf(name as keyof typeof COLUMNS)]));

  const entries: ListEntry[] = [];
  for (const { line, cells } of rows.slice(headerAt >= 0 ? headerAt + 1 : first)) {
    if (line % 500 === 0) await setImmediate();
    const cell = (name: keyof typeof COLUMNS) => cells[at[name] ?? -1] ?? '';
    const hasLeft =
      LEFT.test(cell('status')) || !NO.test(cell('gone')) || (at.staying !== -1 && NO.test(cell('staying')));
    const name = nameIn(cell);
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
        name: fitName((NAME_AND_ADDRESS.exec(each) ?? /^"?([^<"]+)"?\s*</.exec(each))?.[1] ?? ''),
        hasLeft: isGone,
      });
    }
  }
  return entries;
}

const fitName = (name: string) => tryParse(() => parseSubscriberName(name)) ?? '';

function addressIn(cell: string): string | undefined {
  // Google Contacts puts ::: between a person's addresses.
  const address = (
    /<([^<>]*)>$/.exec(cell)?.[1] ??
    NAME_AND_ADDRESS.exec(cell)?.[2] ??
    cell.replace(/ ::: .*/s, '')
  ).replace(/^(mailto:|')/i, '');
  return address.includes('@') ? tryParse(() => parseSubscriberEmail(address)) : undefined;
}
