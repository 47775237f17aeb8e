import { EyeOutlined, InstagramOutlined, LinkOutlined, QrcodeOutlined, XOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { Tips } from '@frontend/lib/ui/tips';
import { Toggle } from '@frontend/lib/ui/toggle';
import { DraftPanel } from '../drafts/draft-panel';
import { useHasTeam } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';
import { Address, CopyButton, ShareButton, ViewLiveButton } from './address';
import styles from './publishing.module.css';
import { QrDialog } from './qr-dialog';
import { usePublishing } from './use-publishing';
import { canUseDeviceShare, useSharing } from './use-sharing';

const TIPS = [
  t('Put your link in every social bio and in your email signature.'),
  t('Print the QR code on flyers, cards and packaging.'),
  t('Your address stays the same when your links change, so share it once.'),
];

export function PublishSection({ page }: PageProps) {
  const { obstacle, setPublished } = usePublishing(page);
  const hasTeam = useHasTeam();
  const { isPublished } = page;
  if (IS_ON_DRAFT) return <DraftPanel page={page} />;
  return (
    <>
      <Panel
        title={t('Page Status')}
        actions={<Chip tone={isPublished ? 'good' : 'accent'}>{isPublished ? t('🟢 Live') : t('🔴 Draft')}</Chip>}
      >
        <Toggle
          label={t('Page is live')}
          description={
            isPublished
              ? t('Anyone with the link can see it.')
              : hasTeam
                ? t('Only you and your team can see your draft.')
                : t('Only you can see your draft.')
          }
          isOn={isPublished}
          disabled={Boolean(obstacle)}
          onChange={setPublished}
        />
        {obstacle && <Alert type="warning" showIcon title={obstacle} />}
      </Panel>
      {isPublished && <ShareCard page={page} />}
      <DraftPanel page={page} />
      <Tips title={t('Sharing tips')} tips={TIPS} />
      {isPublished && (
        <Panel
          title={t('Danger Zone')}
          description={`${t('Your address stops working until you publish again. Nothing is deleted.')} ${page.hasShortLinks ? t('Short links work while your page is published.') : ''}`}
          actions={
            <Button danger onClick={() => setPublished(false)}>
              {t('Unpublish Page')}
            </Button>
          }
        />
      )}
    </>
  );
}

function ShareCard({ page }: PageProps) {
  const instagram = useSharing(page, 'instagram');
  const tweet = `https://twitter.com/intent/tweet?text=${encodeURIComponent(`${t('Check out my links!')} ${page.url}`)}`;
  return (
    <Panel title={t('Share Your Page')}>
      <div className="row">
        <Address page={page} />
        <CopyButton page={page} place="builder" type="primary" />
      </div>
      <div className={styles.ways}>
        <ViewLiveButton page={page} icon={<EyeOutlined aria-hidden />}>
          {t('Preview')}
        </ViewLiveButton>
        <DialogButton label={t('QR Code')} icon={<QrcodeOutlined aria-hidden />}>
          {(close) => <QrDialog url={page.url} name={page.username} onClose={close} />}
        </DialogButton>
        <LinkButton icon={<LinkOutlined aria-hidden />} to={SCREENS.shortLinks}>
          {t('Short Links')}
        </LinkButton>
        <Button icon={<XOutlined aria-hidden />} href={tweet} target="_blank" rel="noopener">
          {t('Twitter')}
        </Button>
        <Button icon={<InstagramOutlined aria-hidden />} onClick={instagram.copy}>
          {t('Instagram')}
        </Button>
        {canUseDeviceShare() && (
          <ShareButton page={page} place="builder">
            {t('Share Page')}
          </ShareButton>
        )}
      </div>
    </Panel>
  );
}
