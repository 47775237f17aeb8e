import { EyeOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { THEMES } from '@domain/theme/themes';
import { DesignTabs } from '@frontend/features/design/design-tabs';
import { usePage } from '@frontend/features/page/use-page';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { LivePreview, PreviewSheet } from '@frontend/features/preview/live-preview';
import { Address, CopyButton, ViewLiveButton } from '@frontend/features/publishing/address';
import { PublishStatus } from '@frontend/features/publishing/publish-status';
import { usePublishing } from '@frontend/features/publishing/use-publishing';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { Chip, Panel, Screen } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { Tips } from '@frontend/lib/ui/tips';
import { useIsWide } from '@frontend/lib/use-media-query';
import styles from './customize.module.css';

const FAILURE = { title: t('Failed to load theme'), fallback: t('Your page is unchanged. Please try again.') };

const TIPS = [
  t('Start from the theme that is closest, then adjust its colors.'),
  t('Applying a theme clears your custom settings. Undo brings them back.'),
  t('Most visitors come on a phone, so trust the phone preview.'),
];

export default function Customize() {
  const { page } = usePage();
  const actions = page && (
    <>
      <PreviewButton>{t('Preview')}</PreviewButton>
      <ViewLiveButton page={page}>{t('View Live')}</ViewLiveButton>
    </>
  );
  return (
    <Screen
      title={t('Customize Your Page')}
      description={t('Choose a theme, then make it your own.')}
      actions={actions}
    >
      <WithPage failure={FAILURE}>{(loaded) => <Content page={loaded} />}</WithPage>
    </Screen>
  );
}

function PreviewButton({ children }: { children: string }) {
  return (
    <LinkButton to={SCREENS.preview} target="_blank" icon={<EyeOutlined aria-hidden />}>
      {children}
    </LinkButton>
  );
}

function Content({ page }: PageProps) {
  const isWide = useIsWide();
  return (
    <div className="with-aside">
      <div className="stack">
        <CurrentTheme page={page} />
        <PublishStatus page={page} offers="copy" />
        <DesignTabs page={page} />
      </div>
      <div className={styles.preview}>
        <LivePreview page={page} height={500} />
      </div>
      <div className={styles.cards}>
        <QuickActions page={page} />
        <Panel title={t('Publishing Info')}>
          <p className="muted">
            {page.isPublished
              ? `Saved changes reach visitors ${IS_ON_DRAFT ? 'once you publish the draft' : 'at once'}, at this address:`
              : t('This address will work once you publish your draft:')}
          </p>
          <Address page={page} />
        </Panel>
        <Tips title={t('Customization Tips')} tips={TIPS} />
      </div>
      {!isWide && <PreviewSheet page={page} />}
    </div>
  );
}

function CurrentTheme({ page: { theme } }: PageProps) {
  const { name, description, preview, isPremium } = THEMES[theme.id];
  return (
    <section className={`card ${styles.current}`} aria-label={t('Current theme')}>
      <span aria-hidden>{preview}</span>
      <div>
        <h2>
          {name} {isPremium && <Chip tone="accent">{t('Premium')}</Chip>}
        </h2>
        <p className="muted">
          Current theme · {Object.keys(theme.customSettings).length > 0 ? t('With your own changes') : description}
        </p>
      </div>
    </section>
  );
}

function QuickActions({ page }: PageProps) {
  const { obstacle, setPublished } = usePublishing(page);
  return (
    <Panel title={t('Quick Actions')}>
      <div className="stack" style={{ gap: 8 }}>
        <PreviewButton>{t('Open Full Preview')}</PreviewButton>
        <ViewLiveButton page={page}>{t('View Live Profile')}</ViewLiveButton>
        <CopyButton page={page}>{t('Copy Profile Link')}</CopyButton>
        {!IS_ON_DRAFT && (
          <Button
            type={page.isPublished ? 'default' : 'primary'}
            disabled={Boolean(obstacle)}
            onClick={() => setPublished(!page.isPublished)}
          >
            {page.isPublished ? t('Unpublish Profile') : t('Publish Profile')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
