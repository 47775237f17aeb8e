import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DATA_FORMAT } from '@backend/platform/data-format';
import { toLine } from './backup-file';
import { inspectBackup } from './inspect-backup';

const event = (pageId, time, type, data) => ({
  event: { stream: `page-${pageId}`, time, type, schemaVersion: 1, data },
});
const created = (pageId, time, username) =>
  event(pageId, time, 'PageCreated', { ownerId: 'mira', username, displayName: username, timeZone: 'UTC' });
const renamed = (pageId, time, username) => event(pageId, time, 'ProfileUpdated', { changes: { username } });
const owned = (pageId) => ({ collection: 'memberships', document: { pageId, accountId: 'mira', role: 'owner' } });

test('a name goes to the page that took it last, also where an earlier restore has put that page first', async () => {
  const entries = [
    created('a', '2025-01-01T00:00:00.000Z', 'studio'),
    renamed('a', '2025-06-01T00:00:00.000Z', 'shop'),
    created('b', '2025-01-02T00:00:00.000Z', 'shop'),
    renamed('b', '2025-02-01T00:00:00.000Z', 'prints'),
    ...['a', 'b'].map(owned),
  ];
  const lines = [{ linkfoldBackup: 'id', format: DATA_FORMAT, createdAt: '' }, ...entries, { entries: entries.length }];
  const folder = mkdtempSync(join(tmpdir(), 'backup-'));
  const path = join(folder, 'site.backup');
  writeFileSync(path, gzipSync(lines.map(toLine).join('')));
  const { usernames } = await inspectBackup({ path }).finally(() => rmSync(folder, { recursive: true }));
  expect(Object.fromEntries(usernames)).toEqual({ studio: 'a', shop: 'a', prints: 'b' });
});
