import { Alert, Button } from 'antd';
import { formatBytes } from '@domain/limits';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { useSubmit } from '@frontend/lib/use-submit';

function useBackups() {
  const isDue = endpoints.endpoints.backupsState.useQueryState().data?.isDue;
  return endpoints.useBackupsStateQuery(undefined, { pollingInterval: isDue ? 1000 : 30_000 }).data;
}

/** Goes at the top of the console. */
export function BackupWarning() {
  const state = useBackups();
  if (!state?.isTooOld) return null;
  return <Alert type="error" showIcon title={t('There is no recent backup')} description={state.failure?.message} />;
}

export function BackupsPanel() {
  const state = useBackups();
  const [start] = endpoints.useBackupsStartMutation();
  const asking = useSubmit<void>(() => start().unwrap(), t('Nothing was changed. Please try again.'), t('Error'));
  if (!state) return null;

  const { schedule, lastGood, failure, isDue, isTooOld } = state;
  if (!schedule)
    return (
      <Panel
        title={t('Backups')}
        description={t('None are scheduled. Set BACKUP_DIR to a folder, and one is written there each day.')}
      />
    );

  const { everyHours: hours, keep, folder, isEncrypted } = schedule;
  const button = (
    <Button loading={isDue || asking.isSubmitting} onClick={() => asking.submit()}>
      {t('Back Up Now')}
    </Button>
  );
  return (
    <Panel title={t('Backups')} actions={button}>
      <p role="status">
        {lastGood
          ? t('Last good backup: {time} ({size})', {
              time: formatMoment(lastGood.at),
              size: formatBytes(lastGood.bytes),
            })
          : t('None has been written yet.')}
      </p>
      {lastGood && (
        <code dir="ltr" style={{ overflowWrap: 'anywhere' }}>
          {lastGood.file}
        </code>
      )}
      {failure && !isTooOld && (
        <Alert type="warning" showIcon title={t('The latest try failed')} description={failure.message} />
      )}
      <p className="muted" style={{ overflowWrap: 'anywhere' }}>
        {t('One every {hours, plural, one {hour} other {# hours}} goes to {folder}, which keeps {keep, number}.', {
          hours,
          keep,
          folder,
        })}{' '}
        {isEncrypted
          ? t('They are encrypted.')
          : t("They hold the site's keys. Set BACKUP_RECIPIENTS to encrypt them.")}
      </p>
    </Panel>
  );
}
