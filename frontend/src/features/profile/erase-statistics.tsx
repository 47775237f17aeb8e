import { Input } from 'antd';
import { useState } from 'react';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { ConfirmDialog } from '@frontend/lib/ui/confirm-dialog';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import type { PageProps } from '../page/with-page';

export function EraseStatistics({ page }: PageProps) {
  return (
    <div>
      <DialogButton label={t('Erase Statistics')} danger>
        {(close) => <EraseDialog page={page} onClose={close} />}
      </DialogButton>
    </div>
  );
}

function EraseDialog({ page, onClose }: PageProps & { onClose: () => void }) {
  const [eraseStatistics] = endpoints.useStatisticsEraseMutation();
  const [username, setUsername] = useState('');
  return (
    <ConfirmDialog
      title={t("Erase this page's statistics?")}
      okText={t('Erase')}
      fallback={t('Nothing was erased. Please try again.')}
      done={{ title: t('Statistics erased') }}
      onConfirm={() => eraseStatistics({ username }).unwrap()}
      onClose={onClose}
    >
      <p>
        {t(
          'Every view and click so far is erased for good, with the raw events and the results of A/B tests. No replay can bring them back. The page, its history and its subscribers stay, and counting goes on from zero.',
        )}
      </p>
      <label>
        {rich('Type {username} to confirm', { username: <strong dir="ltr">{page.username}</strong> })}
        <Input dir="ltr" {...VERBATIM} value={username} onChange={({ target }) => setUsername(target.value)} />
      </label>
    </ConfirmDialog>
  );
}
