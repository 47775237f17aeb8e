import type { BackupFile } from '../operator/backup/backup-file';
import type { Contents } from '../operator/backup/inspect-backup';
import { restoreBackup } from '../operator/backup/restore-backup';
import { writeBackup } from '../operator/backup/write-backup';
import { ReadModels } from '../platform/read-models';
import { eventCount } from './arguments';
import type { CommandContext, Outcome } from './command';
import { counted } from './output';
import { withServices } from './services';

export async function backup(context: CommandContext, path: string): Promise<Outcome> {
  const { settings, signal } = context;
  const onEvents = context.progress.step('Backing up', await eventCount(context));
  const counts = await writeBackup(context, path, settings.backupRecipients, { signal, onEvents });
  const advice = settings.backupRecipients.length > 0 ? 'It is encrypted.' : 'It holds secrets: keep it private.';
  const text = `Wrote ${counted(counts.events, 'event')} and ${counted(counts.accounts, 'account')} to ${path}. ${advice}`;
  return { text, json: counts };
}

export async function restore(context: CommandContext, file: BackupFile, contents: Contents): Promise<Outcome> {
  const { signal, progress, logger } = context;
  await restoreBackup(context, file, contents, { signal, onEvents: progress.step('Restoring', contents.events) });
  progress.end();
  logger.info('Building the read models');
  await withServices(context, ({ services }) => services.get(ReadModels).catchUp(signal));
  const accounts = contents.accountIds.size;
  return {
    text: `Restored ${counted(accounts, 'account')}, with pages, pictures and statistics.`,
    json: { accounts, pages: contents.pageIds.size },
  };
}
