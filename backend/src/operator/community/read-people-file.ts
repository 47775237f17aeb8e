import { ADDRESS_COLUMNS, nameIn } from '@backend/audience/subscribers/person-columns';
import { headingKeys, readCsvRows } from '@backend/platform/text/csv-rows';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/community.generated';
import { invalid } from '@domain/refusal';

export interface PersonRow {
  line: number;
  email: string;
  username: string;
  displayName: string;
}

const COLUMNS = {
  ...ADDRESS_COLUMNS,
  username:
    /^(user(name)?|handle|login|nick(name)?|(be)?nutzername|(nombrede)?usuario|(nomede)?usuário|nomdutilisateur|identifiant|pseudo|ユーザー名|اسمالمستخدم)$/,
};

const unreadable = (reason: Parameters<typeof invalid>[1]) => invalid('import_unreadable', reason);

/** A CSV with a header, or addresses on lines of their own. */
export async function readPeopleFile(bytes: Buffer): Promise<PersonRow[]> {
  const rows = await readCsvRows(bytes, 20 * LIMITS.invitedPeople);
  const headerAt = rows.findIndex(
    (row) => !row.cells.some((cell) => cell.includes('@')) && headingKeys(row).some((key) => COLUMNS.email.test(key)),
  );
  const header = rows[headerAt] ? headingKeys(rows[headerAt]) : ['email'];
  // An export may repeat its header on each printed page.
  const people = rows.slice(headerAt + 1).filter((row) => headingKeys(row).join() !== header.join());
  if (!people.some(({ cells }) => cells.some((cell) => cell.includes('@')))) throw unreadable(msg.peopleFileEmpty());
  // Without a header, nothing tells a username from a name.
  if (headerAt < 0 && people.some(({ cells }) => cells.slice(1).some(Boolean)))
    throw unreadable(msg.peopleFileNeedsHeader());
  if (people.length > LIMITS.invitedPeople) throw unreadable(msg.tooManyPeople({ max: LIMITS.invitedPeople }));

  return people.map(({ line, cells }) => {
    const cell = (name: keyof typeof COLUMNS) => cells[header.findIndex((key) => COLUMNS[name].test(key))] ?? '';
    return { line, email: cell('email'), username: cell('username').replace(/^'?@/, ''), displayName: nameIn(cell) };
  });
}
