import { Button } from 'antd';
import { useState } from 'react';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import type { PageProps } from '../page/with-page';
import { DeletePageDialog } from './delete-page-dialog';
import { useMyPages } from './use-my-pages';

/** Someone with one page finds this under My Pages, where it cannot be mistaken for deleting the account. */
export function DeletePagePanel({ page: { username, displayName, profilePicture } }: PageProps) {
  const { current, isPersonal } = useMyPages();
  const [isOpen, setOpen] = useState(false);
  if (current?.ownRole !== 'owner' || isPersonal) return null;
  return (
    <Panel
      title={t('Delete This Page')}
      description={t('Your account and your other pages stay.')}
      actions={
        <Button danger onClick={() => setOpen(true)}>
          {t('Delete…')}
        </Button>
      }
    >
      {isOpen && (
        <DeletePageDialog page={{ ...current, username, displayName, profilePicture }} onClose={() => setOpen(false)} />
      )}
    </Panel>
  );
}
