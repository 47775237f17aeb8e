import { EyeOutlined, InstagramOutlined, QrcodeOutlined, XOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState } from 'react';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { Chip, Panel } from '@frontend/lib/ui/layout';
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
  'Put your link in every social bio and in your email signature.',
  'Print the QR code on flyers, cards and packaging.',
  'Your address stays the same when your links change, so share it once.',
];

export function PublishSection({ page }: PageProps) {
  const { obstacle, setPublished } = usePublishing(page);
  const hasTeam = useHasTeam();
  const { isPublished } = page;
  if (IS_ON_DRAFT) return <DraftPanel page={page} />;
  return (
    <>
      <Panel
        title="Page Status"
        actions={<Chip tone={isPublished ? 'good' : 'accent'}>{isPublished ? '🟢 Live' : '🔴 Draft'}</Chip>}
      >
        <Toggle
          label="Page is live"
          description={
            isPublished
              ? 'Anyone with the link can see it.'
              : `Only you${hasTeam ? ' and your team' : ''} can see your draft.`
          }
          isOn={isPublished}
          disabled={Boolean(obstacle)}
          onChange={setPublished}
        />
        {obstacle && <Alert type="warning" showIcon title={obstacle} />}
      </Panel>
      {isPublished && <ShareCard page={page} />}
      <DraftPanel page={page} />
      <Tips title="Sharing tips" tips={TIPS} />
      {isPublished && (
        <Panel
          title="Danger Zone"
          description="Your address stops working until you publish again. Nothing is deleted."
          actions={
            <Button danger onClick={() => setPublished(false)}>
              Unpublish Page
            </Button>
          }
        />
      )}
    </>
  );
}

function ShareCard({ page }: PageProps) {
  const [isQrOpen, setQrOpen] = useState(false);
  const instagram = useSharing(page, 'instagram');
  const tweet = `https://twitter.com/intent/tweet?text=${encodeURIComponent(`Check out my links! ${page.url}`)}`;
  return (
    <Panel title="Share Your Page">
      <div className="row">
        <Address page={page} />
        <CopyButton page={page} place="builder" type="primary" />
      </div>
      <div className={styles.ways}>
        <ViewLiveButton page={page} icon={<EyeOutlined aria-hidden />}>
          Preview
        </ViewLiveButton>
        <Button icon={<QrcodeOutlined aria-hidden />} onClick={() => setQrOpen(true)}>
          QR Code
        </Button>
        <Button icon={<XOutlined aria-hidden />} href={tweet} target="_blank" rel="noopener">
          Twitter
        </Button>
        <Button icon={<InstagramOutlined aria-hidden />} onClick={instagram.copy}>
          Instagram
        </Button>
        {canUseDeviceShare() && (
          <ShareButton page={page} place="builder">
            Share Page
          </ShareButton>
        )}
      </div>
      <QrDialog page={page} isOpen={isQrOpen} onClose={() => setQrOpen(false)} />
    </Panel>
  );
}
