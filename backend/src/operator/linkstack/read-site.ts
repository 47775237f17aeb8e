import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import initSqlJs from 'sql.js';
import { type Loose, textOf } from '@backend/pages/import/loose-json';
import { formatBytes } from '@domain/limits';
import { msg } from '@domain/messages/community.generated';
import type { Message } from '@domain/messages/message';
import { invalid } from '@domain/refusal';
import { groupBy } from '@projections/support/group-by';

/** It is read into memory. */
const MAX_BYTES = 1024 ** 3;

export interface LinkStackUser {
  /** Tells them from everyone else, on any installation and in any later copy of this one. */
  key: string;
  email: string;
  /** What follows `/@`. Empty for someone who had no page. */
  handle: string;
  /** Their row of `users`, with their rows of `links`. That is what LinkStack's export has too. */
  row: Loose;
  picturePath?: string;
  hasBackground: boolean;
}

const refuse = (reason: Message) => invalid('import_unreadable', reason);

const sizeOf = (path: string) =>
  stat(path).then(
    (file) => (file.isFile() ? file.size : undefined),
    () => undefined,
  );

/** `path` is an installation's folder, or its database. The pictures' folder is the installation's `assets/img`. */
export async function readLinkStackSite(path: string, picturesPath?: string) {
  const file = (await sizeOf(path)) === undefined ? join(path, 'database', 'database.sqlite') : path;
  const { users, links } = await readTables(file);

  const folder = picturesPath ?? join(dirname(file), '..', 'assets', 'img');
  const pictures = await picturesIn(folder);
  if (picturesPath && !pictures) throw refuse(msg.noPicturesFolder({ path: picturesPath }));
  const backgrounds = await picturesIn(join(folder, 'background-img'));

  const linksByUser = groupBy(links, (link) => textOf(link.user_id));
  const people = users.map((row): LinkStackUser => {
    const [id, email] = [textOf(row.id), textOf(row.email)];
    return {
      key: `linkstack ${id} ${textOf(row.created_at) || email}`,
      email,
      handle: textOf(row.littlelink_name),
      row: { ...row, links: linksByUser.get(id) ?? [] },
      picturePath: pictures?.get(id),
      hasBackground: backgrounds?.has(id) ?? false,
    };
  });
  return { people, hasPictures: pictures !== undefined };
}

async function readTables(path: string): Promise<Record<'users' | 'links', Loose[]>> {
  const bytes = await sizeOf(path);
  if (bytes === undefined) throw refuse(msg.noLinkStackDatabase({ path }));
  if (bytes > MAX_BYTES) throw refuse(msg.databaseTooLarge({ path, limit: formatBytes(MAX_BYTES) }));
  // Changes that wait in either file would be missed, or be read half made.
  if ((await sizeOf(`${path}-wal`)) || (await sizeOf(`${path}-journal`))) throw refuse(msg.databaseInUse({ path }));

  const database = new (await initSqlJs()).Database(await readFile(path));
  try {
    // Every column, as each release of LinkStack has added some.
    const rowsOf = (table: string) =>
      database
        .exec(`SELECT * FROM ${table} ORDER BY id`)
        .flatMap(({ columns, values }) =>
          values.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))),
        );
    database.exec('SELECT littlelink_name, email FROM users LIMIT 0');
    return { users: rowsOf('users'), links: rowsOf('links') };
  } catch (error) {
    throw refuse(msg.notALinkStackDatabase({ path, reason: (error as Error).message }));
  } finally {
    database.close();
  }
}

/** By user id. A file is named like `12.png` or `12_1700000000.png`, and LinkStack shows the first by name. */
async function picturesIn(folder: string): Promise<Map<string, string> | undefined> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
  const names = entries?.filter((entry) => entry.isFile()).map(({ name }) => name);
  const byId = names?.sort().map((name) => [/^(\d+)(_\w+)?\.\w+$/.exec(name)?.[1] ?? '', join(folder, name)] as const);
  return byId && new Map(byId.reverse());
}
