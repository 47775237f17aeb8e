import { Button } from 'antd';
import { useNavigate } from 'react-router-dom';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { useIsWide } from '@frontend/lib/use-media-query';
import { QuickAdd } from '../blocks/quick-add';
import type { PageProps } from '../page/with-page';
import { usePublishing } from '../publishing/use-publishing';
import styles from './editor.module.css';
import { VIEWS } from './views';

/** On a phone it also offers Publish, once that is the next step. A desktop has that above the page. */
export function PasteBar({ page }: PageProps) {
  const { obstacle, setPublished } = usePublishing(page);
  const navigate = useNavigate();
  const offersPublish =
    !useIsWide() && !page.isPublished && !obstacle && !IS_ON_DRAFT && page.blockReason === undefined;
  function publish(): void {
    setPublished(true);
    void navigate(VIEWS.publish.to);
  }
  return (
    <div className={styles.pasteBar}>
      <QuickAdd whenEmpty={{ is: 'add' }} isCompact />
      {offersPublish && (
        <Button type="primary" onClick={publish}>
          {t('Publish')}
        </Button>
      )}
    </div>
  );
}
