import type { Contents } from '../operator/backup/inspect-backup';
import { restoreBackup } from '../operator/backup/restore-backup';
import { backupLines } from '../operator/backup/write-backup';
import { ReadModels } from '../platform/read-models';
import { eventCount } from './arguments';
import type { CommandContext, Outcome } from './command';
import { writeWhole } from './files';
import { counted } from './output';
import { withServices } from './services';

export async function backup(context: CommandContext, path: string): Promise<Outcome> {
  const counts = { events: 0, accounts: 0 };
  const onEvents = context.progress.step('Backing up', await eventCount(context));
  await writeWhole(path, backupLines(context, counts, { signal: context.signal, onEvents }), { gzip: true });
  const text = `Wrote ${counted(counts.events, 'event')} and ${counted(counts.accounts, 'account')} to ${path}. It holds secrets: keep it private.`;
  return { text, json: counts };
}

export async function restore(context: CommandContext, path: string, contents: Contents): Promise<Outcome> {
  const { signal, progress, logger } = context;
  await restoreBackup(context, path, contents, { signal, onEvents: progress.step('Restoring', contents.events) });
  progress.end();
  logger.info('Building the read models');
  await withServices(context, ({ services }) => services.get(ReadModels).catchUp(signal));
  const accounts = contents.accountIds.size;
  return {
    text: `Restored ${counted(accounts, 'account')}, with pages, pictures and statistics.`,
    json: { accounts, pages: contents.pageIds.size },
  };
}
