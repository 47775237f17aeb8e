import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DATA_FORMAT } from '@backend/platform/data-format';
import { readBackup, toLine } from './backup-file';

test('the largest document that MongoDB holds is read back', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'backup-'));
  const path = join(folder, 'site.backup');
  const text = 'a"'.repeat(8_000_000);
  const lines = [
    { linkfoldBackup: 'id', format: DATA_FORMAT, createdAt: '' },
    { collection: 'abuseReports', document: { text } },
    { entries: 1 },
  ];
  writeFileSync(path, gzipSync(lines.map(toLine).join('')));
  const lengths = [];
  for await (const { document } of readBackup({ path })) lengths.push(document.text.length);
  rmSync(folder, { recursive: true });
  expect(lengths).toEqual([text.length]);
});
