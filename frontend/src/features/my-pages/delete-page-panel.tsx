import { t } from '@frontend/lib/language';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { Panel } from '@frontend/lib/ui/layout';
import type { PageProps } from '../page/with-page';
import { DeletePageDialog } from './delete-page-dialog';
import { useMyPages } from './use-my-pages';

/** Someone with one page finds this under My Pages, where it cannot be mistaken for deleting the account. */
export function DeletePagePanel({ page: { username, displayName, profilePicture } }: PageProps) {
  const { current, isPersonal } = useMyPages();
  if (current?.ownRole !== 'owner' || isPersonal) return null;
  return (
    <Panel
      title={t('Delete This Page')}
      description={t('Your account and your other pages stay.')}
      actions={
        <DialogButton label={t('Delete…')} danger>
          {(close) => <DeletePageDialog page={{ ...current, username, displayName, profilePicture }} onClose={close} />}
        </DialogButton>
      }
    />
  );
}
