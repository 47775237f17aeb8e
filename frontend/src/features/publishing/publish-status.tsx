import { Button } from 'antd';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { useCan } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';
import styles from './publishing.module.css';
import { usePublishing } from './use-publishing';

/** Goes wherever the address is shown, so that nobody shares a draft by mistake. */
export function PublishStatus({ page, offers }: PageProps & { offers?: 'unpublish' }) {
  const { obstacle, isEmpty, setPublished } = usePublishing(page);
  const canEdit = useCan('edit');
  const { isPublished } = page;
  const whileLive = isEmpty ? t('It shows no links right now.') : t('Anyone with the link can see it.');
  const whileDraft = obstacle ? t('{sentence}.', { sentence: obstacle }) : t('Nobody can open it until you publish.');
  if (IS_ON_DRAFT || page.blockReason !== undefined) return null;
  if (!canEdit) {
    return (
      <p className={styles.status} data-live={isPublished}>
        {isPublished
          ? `${t('This page is live.')} ${whileLive}`
          : t('This page is a draft, so its address does not work yet.')}
      </p>
    );
  }
  return (
    <div className={styles.status} data-live={isPublished}>
      <p>
        <strong>{isPublished ? t('Your page is live.') : t('Your page is a draft.')}</strong>{' '}
        {isPublished ? whileLive : whileDraft}
      </p>
      {(!isPublished || offers === 'unpublish') && (
        <Button
          type={isPublished ? 'default' : 'primary'}
          disabled={Boolean(obstacle)}
          onClick={() => setPublished(!isPublished)}
        >
          {isPublished ? t('Unpublish') : t('Publish')}
        </Button>
      )}
    </div>
  );
}
