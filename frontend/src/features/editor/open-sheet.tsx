import { Button } from 'antd';
import { t } from '@frontend/lib/language';
import { Sheet } from '@frontend/lib/ui/dialog';
import { BlockDialog } from '../blocks/block-dialog';
import { PROMOTED } from '../blocks/block-words';
import styles from '../blocks/blocks.module.css';
import { ImportDialog } from '../import/import-dialog';
import { SocialLinkDialog } from '../links/social-link-dialog';
import type { PageProps } from '../page/with-page';
import { ProfilePicture } from '../pictures/profile-picture';
import { ProfileForm } from '../profile/profile-form';
import { AddSheet } from './add-sheet';
import { type SheetSubject, useOpenSheet } from './sheet-subject';

export function OpenSheet({ page, subject, onClose }: PageProps & { subject?: SheetSubject; onClose: () => void }) {
  const open = useOpenSheet();
  if (!subject) return null;
  switch (subject.is) {
    case 'add':
      return <AddSheet beforeId={subject.beforeId} onClose={onClose} />;
    case 'block': {
      const note = page.promotedIds.includes(subject.block?.id ?? '') && <p className={styles.instead}>{PROMOTED}</p>;
      return <BlockDialog {...subject} note={note} onClose={onClose} />;
    }
    case 'social':
      return <SocialLinkDialog link={subject.link} onClose={onClose} />;
    case 'list':
      return <ImportDialog {...subject} onClose={onClose} />;
    case 'release': {
      const { services, ...adding } = subject;
      const note = services.length > 1 && (
        <p className={styles.instead}>
          {t('These look like one release on several services.')}{' '}
          <Button type="link" size="small" onClick={() => open({ ...adding, is: 'list', text: services.join('\n') })}>
            {t('Add Separate Links Instead')}
          </Button>
        </p>
      );
      return <BlockDialog {...adding} kind="release" preset={{ services }} note={note} onClose={onClose} />;
    }
    case 'profile':
      return (
        <Sheet title={t('Public Profile')} onClose={onClose}>
          <div className="stack">
            <ProfilePicture page={page} />
            <ProfileForm page={page} onSaved={onClose} />
          </div>
        </Sheet>
      );
  }
}
