import { Button } from 'antd';
import { NOT_READY_TO_PUBLISH } from '../../../../domain/page/completion';
import type { PageProps } from '../page/with-page';
import styles from './publishing.module.css';
import { usePublishing } from './use-publishing';

/** Goes wherever the address is shown, so that nobody shares a draft by mistake. */
export function PublishStatus({ page }: PageProps) {
  const { isBlocked, setPublished } = usePublishing(page);
  const { isPublished } = page;
  return (
    <div className={styles.status} data-live={isPublished}>
      <p>
        <strong>{isPublished ? 'Your page is live.' : 'Your page is a draft.'}</strong>{' '}
        {isPublished
          ? 'Anyone with the link can see it.'
          : isBlocked
            ? `${NOT_READY_TO_PUBLISH}.`
            : 'Nobody can open it until you publish.'}
      </p>
      <Button
        type={isPublished ? 'default' : 'primary'}
        disabled={isBlocked}
        onClick={() => setPublished(!isPublished)}
      >
        {isPublished ? 'Unpublish' : 'Publish'}
      </Button>
    </div>
  );
}
