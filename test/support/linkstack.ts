import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashSync } from '@node-rs/bcrypt';
import initSqlJs from 'sql.js';

/** The two tables as LinkStack 4.8's migrations leave them in SQLite. */
const TABLES = `
  create table users (id integer primary key autoincrement, name varchar not null, email varchar not null unique,
    email_verified_at datetime, password varchar, littlelink_name varchar unique, littlelink_description text,
    role varchar not null default 'user', block varchar not null default 'no', remember_token varchar,
    created_at datetime, updated_at datetime, theme varchar, auth_as integer, provider varchar, provider_id varchar, image varchar);
  create table links (id integer primary key autoincrement, link text, title text, type text, type_params text,
    "order" integer not null default 0, click_number integer not null default 0, up_link varchar not null default 'no',
    user_id integer not null, button_id integer, created_at datetime, updated_at datetime,
    custom_css varchar not null default '', custom_icon varchar not null default 'fa-external-link');`;

export const OLD_PASSWORD = 'my old pässword';
/** PHP writes the same algorithm as version 2y. */
const password = hashSync(OLD_PASSWORD, 4).replace('$2b', '$2y');

/** An installation's folder with invented people. Each is a row of `users`, with their `links` and `files` in assets/img. */
export async function linkStackFolder(people) {
  const folder = mkdtempSync(join(tmpdir(), 'linkstack-'));
  for (const path of ['database', 'assets/img/background-img']) mkdirSync(join(folder, path), { recursive: true });
  const database = new (await initSqlJs()).Database().run(TABLES);
  const insert = (table, row) =>
    database.run(
      `insert into ${table} ("${Object.keys(row).join('", "')}") values (${Object.keys(row).fill('?').join()})`,
      Object.values(row),
    );

  for (const [
    index,
    { links = [{ title: 'Blog', link: 'https://blog.example' }], files = {}, ...user },
  ] of people.entries()) {
    const [id, time] = [100_001 + index, '2023-05-01 10:00:00'];
    insert('users', {
      id,
      name: `Member ${index}`,
      email: `member${index}@example.com`,
      password,
      email_verified_at: time,
      created_at: time,
      ...user,
    });
    for (const link of links) insert('links', { user_id: id, button_id: 1, ...link });
    for (const [name, bytes] of Object.entries(files))
      writeFileSync(join(folder, 'assets/img', name.replace('ID', id)), bytes);
  }
  writeFileSync(join(folder, 'database/database.sqlite'), database.export());
  return folder;
}
