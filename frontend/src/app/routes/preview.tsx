import { ArrowLeftOutlined } from '@ant-design/icons';
import { SCREENS } from '../../../../domain/api/screens';
import { visibleContent } from '../../../../domain/page/public-view';
import { WithPage } from '../../features/page/with-page';
import { FullPreview } from '../../features/preview/page-preview';
import { PublishStatus } from '../../features/publishing/publish-status';
import { LinkButton } from '../../lib/ui/link-button';
import { useTitle } from '../../lib/use-title';
import styles from './preview.module.css';

export default function Preview() {
  useTitle('Preview');
  return (
    <WithPage>
      {(page) => (
        <>
          <header className={styles.bar}>
            <div className="row">
              <LinkButton to={SCREENS.builder} icon={<ArrowLeftOutlined aria-hidden />}>
                Builder
              </LinkButton>
              <p className="muted">Private preview. Nothing here is counted.</p>
            </div>
            {!page.isPublished && <PublishStatus page={page} />}
          </header>
          <main>
            <FullPreview view={visibleContent(page)} />
          </main>
        </>
      )}
    </WithPage>
  );
}
