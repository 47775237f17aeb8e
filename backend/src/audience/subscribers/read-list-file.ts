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
  status:
    /^((email)?(subscriber|subscription|member|marketing)?(status|type|consent)|state|estado|statut|ステータス|الحالة)$/,
  /** Anything in it but a "no" means that they are gone, such as a date. */
  gone: /^(unsub(scribed?)?(time|at|date)?|clean(ed)?time|emaildisabled|bounced|optout)$/,
  staying: /^(subscribed|subscribedtoemails|acceptsemailmarketing|acceptsmarketing|optin)$/,
  /** Whoever has left one of these may still want mail. */
  otherChannel: /sms|text|phone|whatsapp|push/,
};

/** Part of a status. */
const LEFT =
  /unsub|cancel|clean|bounce|complain|spam|junk|undeliver|pending|unconfirm|unactivat|waiting|inactive|removed|blocked|^non.?subscribed|abgemeldet|désabonné|\bbaja\b(?! california)/i;
/** A whole cell that leaves no doubt, in whatever column. */
const CLEARLY_LEFT =
  /^(unsubscribed|(non|not|never).?subscribed|unconfirmed|opted.?out|cleaned|bounced|abgemeldet|désabonnée?|dad[oa] de baja|descadastrad[oa]|配信停止|غير مشترك)$/i;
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
    .findLastIndex((row) => !row.cells.some(addressIn) && headingKeys(row).some((key) => COLUMNS.email.test(key)));
  const header = rows[headerAt] ? headingKeys(rows[headerAt]) : [];
  const columnOf = (name: keyof typeof COLUMNS) => header.findIndex((key) => COLUMNS[name].test(key));
  const at = Object.fromEntries(Object.keys(COLUMNS).map((name) => [name, columnOf(name as keyof typeof COLUMNS)]));
  const readers = header.map(readerOfLeaving);

  const entries: ListEntry[] = [];
  const waits: ListEntry[] = [];
  for (const { line, cells } of rows.slice(headerAt >= 0 ? headerAt + 1 : first)) {
    if (line % 500 === 0) await setImmediate();
    const cell = (name: keyof typeof COLUMNS) => cells[at[name] ?? -1] ?? '';
    if (headerAt >= 0) {
      const hasLeft = readers.some((saysLeft, column) => saysLeft(cells[column] ?? ''));
      const entry = { line, email: addressIn(cell('email')), name: fitName(nameIn(cell)), hasLeft };
      entries.push(entry);
      if (['pending', 'waiting'].includes(cell('status'))) waits.push(entry);
      continue;
    }
    // Without a header, nothing says which cell is a name.
    const found = cells.filter((each) => each.includes('@'));
    const isGone = cells.some((each) => CLEARLY_LEFT.test(each));
    for (const each of found.length > 0 ? found : ['']) {
      entries.push({
        line,
        email: addressIn(each),
        name: fitName((NAME_AND_ADDRESS.exec(each) ?? /^"?([^<"]+)"?\s*</.exec(each))?.[1] ?? ''),
        hasLeft: isGone,
      });
    }
  }
  // In our own download, a subscriber has another row for each release that they wait for. It is no sign of leaving.
  const staying = new Set(entries.filter(({ hasLeft }) => !hasLeft).map(({ email }) => email?.toLowerCase()));
  for (const entry of waits) if (entry.email && staying.has(entry.email.toLowerCase())) entry.hasLeft = false;
  return entries;
}

/** Tells from a cell under that heading whether someone has left. */
function readerOfLeaving(heading: string): (cell: string) => boolean {
  if (COLUMNS.gone.test(heading)) return (cell) => !NO.test(cell);
  if (COLUMNS.staying.test(heading)) return (cell) => NO.test(cell) || CLEARLY_LEFT.test(cell);
  if (COLUMNS.status.test(heading)) return (cell) => LEFT.test(cell) || CLEARLY_LEFT.test(cell);
  return COLUMNS.otherChannel.test(heading) ? () => false : (cell) => CLEARLY_LEFT.test(cell);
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
