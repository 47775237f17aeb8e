import { ArrowLeftOutlined } from '@ant-design/icons';
import { SCREENS } from '@domain/api/screens';
import { useDraftTheme } from '@frontend/features/design/theme-draft';
import { UnsavedDesignNote } from '@frontend/features/design/unsaved-design-note';
import { useCan } from '@frontend/features/my-pages/use-my-pages';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { FullPreview } from '@frontend/features/preview/page-preview';
import { PublishStatus } from '@frontend/features/publishing/publish-status';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { useTitle } from '@frontend/lib/use-title';
import styles from './preview.module.css';

export default function Preview() {
  useTitle(t('Preview'));
  const canEdit = useCan('edit');
  return (
    <WithPage>
      {(page) => (
        <>
          <header className={`row ${styles.bar}`}>
            <div className="row">
              <LinkButton
                to={canEdit ? SCREENS.builder : SCREENS.dashboard}
                icon={<ArrowLeftOutlined className={styles.back} aria-hidden />}
              >
                {canEdit ? t('Builder') : t('Dashboard')}
              </LinkButton>
              <p className="muted">
                {IS_ON_DRAFT
                  ? t('Private preview of your draft. Nothing here is counted.')
                  : t('Private preview. Nothing here is counted.')}{' '}
                <UnsavedDesignNote page={page} />
              </p>
            </div>
            {!page.isPublished && <PublishStatus page={page} />}
          </header>
          <main>
            <WithUnsavedDesign page={page} />
          </main>
        </>
      )}
    </WithPage>
  );
}

/** The same page as the previews beside the controls show. */
function WithUnsavedDesign({ page }: PageProps) {
  return <FullPreview page={{ ...page, theme: useDraftTheme(page.theme) }} />;
}
