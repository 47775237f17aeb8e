import { EyeOutlined } from '@ant-design/icons';
import { SCREENS } from '@domain/api/screens';
import { ClicksStat } from '@frontend/features/analytics/clicks-stat';
import { AutoSortPanel } from '@frontend/features/blocks/auto-sort-panel';
import { BlocksPanel } from '@frontend/features/blocks/blocks-panel';
import { SocialLinksPanel } from '@frontend/features/links/social-links-panel';
import { useHasTeam } from '@frontend/features/my-pages/use-my-pages';
import { useLinkCounts } from '@frontend/features/page/use-link-counts';
import { usePage } from '@frontend/features/page/use-page';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { LivePreview, PreviewSheet } from '@frontend/features/preview/live-preview';
import { Address, CopyButton, ShareButton } from '@frontend/features/publishing/address';
import { PublishStatus } from '@frontend/features/publishing/publish-status';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { Panel, Screen } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { Tips } from '@frontend/lib/ui/tips';
import { useIsWide } from '@frontend/lib/use-media-query';
import styles from './links.module.css';

const FAILURE = { title: t('Error Loading Links'), fallback: t('Failed to load your links. Please try again.') };

const TIPS = [
  t('Drag your most important link to the top.'),
  t('Hide a link instead of deleting it, and bring it back when it is in season.'),
  t('Short titles that say what happens next are the easiest to tap.'),
];

export default function Links() {
  const { page } = usePage();
  const share = page && <ShareButton page={page}>{t('Share Profile')}</ShareButton>;
  return (
    <Screen title={t('Smart Links')} description={t('Add, arrange and hide what visitors can open.')} actions={share}>
      <WithPage failure={FAILURE}>{(loaded) => <Content page={loaded} />}</WithPage>
    </Screen>
  );
}

function Content({ page }: PageProps) {
  const { total, active, hidden } = useLinkCounts(page);
  const hasTeam = useHasTeam();
  const isWide = useIsWide();
  return (
    <div className={`with-aside ${styles.layout}`}>
      <BlocksPanel page={page} />
      <div className={`stack ${styles.aside}`}>
        <Panel title={t('Your Profile URL')}>
          <div className="row">
            <Address page={page} />
            <CopyButton page={page} />
            <LinkButton to={SCREENS.preview} target="_blank" icon={<EyeOutlined aria-hidden />}>
              {t('Preview')}
            </LinkButton>
          </div>
          <PublishStatus page={page} offers="unpublish" />
        </Panel>
        {isWide ? (
          <div className={styles.preview}>
            <LivePreview page={page} height={Math.min(600, innerHeight - 110)} />
          </div>
        ) : (
          <PreviewSheet page={page} />
        )}
      </div>
      <div className="stack">
        {total > 1 && !IS_ON_DRAFT && <AutoSortPanel page={page} />}
        <SocialLinksPanel page={page} />
        <Stats>
          <Stat label={t('Total Links')} value={total} caption={`${active} active, ${hidden} hidden`} />
          <Stat label={t('Active')} value={active} caption={t('On your page')} />
          <Stat
            label={t('Hidden')}
            value={hidden}
            caption={hasTeam ? t('Only your team sees these') : t('Only you see these')}
          />
          <ClicksStat label={t('Total Clicks')} />
        </Stats>
        {total > 0 && <Tips title={t('Pro tips')} tips={TIPS} />}
      </div>
    </div>
  );
}
