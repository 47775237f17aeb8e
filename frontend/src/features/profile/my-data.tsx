import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { DownloadButton } from '@frontend/lib/ui/download-button';
import { Panel } from '@frontend/lib/ui/layout';
import { useMyPages } from '../my-pages/use-my-pages';
import { DeleteAccountForm } from './delete-account-form';

export function MyData() {
  const description = useMyPages().isPersonal
    ? t('Your page, its history, statistics and pictures are yours to take or erase.')
    : t('Download the data of your account and its pages, or erase your account.');
  return (
    <Panel title={t('Your Data')} description={description}>
      <div className="row">
        <DownloadButton label={t('Download My Data')} file={{ url: 'account/export', fileName: 'linkfold-data.zip' }} />
        <DialogButton label={t('Delete My Account')} danger>
          {(close) => (
            <Dialog title={t('Delete your account?')} onClose={close}>
              <DeleteAccountForm />
            </Dialog>
          )}
        </DialogButton>
      </div>
    </Panel>
  );
}
