import { EyeOutlined } from '@ant-design/icons';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { LinkButton } from '@frontend/lib/ui/link-button';
import type { PageProps } from '../page/with-page';
import { Address, CopyButton, ShareButton, ViewLiveButton } from '../publishing/address';
import { PublishStatus } from '../publishing/publish-status';
import styles from './editor.module.css';

export function AddressBar({ page }: PageProps) {
  return (
    <section className={`row ${styles.address}`} aria-label={t('Your Profile URL')}>
      <Address page={page} />
      <CopyButton page={page} size="small" />
      <ShareButton page={page} size="small">
        {t('Share Profile')}
      </ShareButton>
      <LinkButton to={SCREENS.preview} target="_blank" size="small" icon={<EyeOutlined aria-hidden />}>
        {t('Preview')}
      </LinkButton>
      <ViewLiveButton page={page} size="small">
        {t('View Live')}
      </ViewLiveButton>
      <PublishStatus page={page} offers="unpublish" />
    </section>
  );
}
