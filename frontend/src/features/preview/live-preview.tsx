import { EyeOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import { t } from '@frontend/lib/language';
import { Sheet } from '@frontend/lib/ui/dialog';
import { useDraftTheme } from '../design/theme-draft';
import { UnsavedDesignNote } from '../design/unsaved-design-note';
import { useVisibleContent } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import { PhonePreview, ScaledPage } from './page-preview';
import styles from './preview.module.css';

/** The page with any unsaved design changes. */
function useDraftView(page: PageProps['page']) {
  return useVisibleContent({ ...page, theme: useDraftTheme(page.theme) });
}

export function LivePreview({ page, height }: PageProps & { height: number }) {
  return (
    <div className={styles.live}>
      <PhonePreview view={useDraftView(page)} height={height} />
      <UnsavedDesignNote page={page} />
    </div>
  );
}

/** For narrow screens, where a preview beside the controls does not fit. */
export function PreviewSheet({ page }: PageProps) {
  const [isOpen, setOpen] = useState(false);
  const view = useDraftView(page);
  return (
    <>
      <Button
        className={styles.floating}
        type="primary"
        shape="round"
        icon={<EyeOutlined aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {t('Preview')}
      </Button>
      <Sheet
        open={isOpen}
        onClose={() => setOpen(false)}
        title={t('Live Preview')}
        extra={<UnsavedDesignNote page={page} />}
        placement="bottom"
        size="86dvh"
        closable={{ placement: 'end' }}
        styles={{ body: { padding: 0 }, section: { borderRadius: '20px 20px 0 0' } }}
      >
        <div className={styles.sheet} role="region" aria-label={t('Live preview')} tabIndex={0}>
          <ScaledPage view={view} scale={1} height={innerHeight * 0.8} />
        </div>
      </Sheet>
    </>
  );
}
