import { describeTheme, nameOfTheme } from '@domain/theme/theme-names';
import { THEMES } from '@domain/theme/themes';
import { say, t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { Chip } from '@frontend/lib/ui/layout';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { Tips } from '@frontend/lib/ui/tips';
import { useIsWide } from '@frontend/lib/use-media-query';
import { ClicksStat } from '../analytics/clicks-stat';
import { AutoSortPanel } from '../blocks/auto-sort-panel';
import { BlocksPanel } from '../blocks/blocks-panel';
import { DesignTabs } from '../design/design-tabs';
import { LinkChecksPanel } from '../link-checks/link-checks-panel';
import { SocialLinksPanel } from '../links/social-links-panel';
import { useHasTeam } from '../my-pages/use-my-pages';
import { useLinkCounts } from '../page/use-link-counts';
import type { PageProps } from '../page/with-page';
import { PublishSection } from '../publishing/publish-section';
import { AddressBar } from './address-bar';
import type { ViewId } from './views';

const LINK_TIPS = [
  t('Drag your most important link to the top.'),
  t('Hide a link instead of deleting it, and bring it back when it is in season.'),
  t('Short titles that say what happens next are the easiest to tap.'),
];

const DESIGN_TIPS = [
  t('Start from the theme that is closest, then adjust its colors.'),
  t('Applying a theme clears your custom settings. Undo brings them back.'),
  t('Most visitors come on a phone, so trust the phone preview.'),
];

/** What stands beside the page in each view but the first. */
export function Panels({ page, view }: PageProps & { view: Exclude<ViewId, 'overview'> }) {
  const { total, active, hidden } = useLinkCounts(page);
  const hasTeam = useHasTeam();
  const isWide = useIsWide();
  if (view === 'publish') return <PublishSection page={page} />;
  if (view === 'design')
    return (
      <>
        {isWide && <CurrentTheme page={page} />}
        <DesignTabs page={page} />
        {isWide && <Tips title={t('Customization Tips')} tips={DESIGN_TIPS} />}
      </>
    );
  return (
    <>
      <BlocksPanel page={page} />
      {!isWide && <AddressBar page={page} />}
      {total > 1 && !IS_ON_DRAFT && <AutoSortPanel page={page} />}
      <SocialLinksPanel page={page} />
      {total > 0 && !IS_ON_DRAFT && <LinkChecksPanel />}
      <Stats>
        <Stat
          label={t('Total Links')}
          value={total}
          caption={t('{active, number} active, {hidden, number} hidden', { active, hidden })}
        />
        <Stat label={t('Active')} value={active} caption={t('On your page')} />
        <Stat
          label={t('Hidden')}
          value={hidden}
          caption={hasTeam ? t('Only your team sees these') : t('Only you see these')}
        />
        <ClicksStat label={t('Total Clicks')} />
      </Stats>
      {total > 0 && <Tips title={t('Pro tips')} tips={LINK_TIPS} />}
    </>
  );
}

function CurrentTheme({ page: { theme } }: PageProps) {
  const hasChanges = Object.keys(theme.customSettings).length > 0;
  return (
    <section className="row" aria-label={t('Current theme')}>
      <h2>
        {say(nameOfTheme(theme.id))} {THEMES[theme.id].isPremium && <Chip tone="accent">{t('Premium')}</Chip>}
      </h2>
      <p className="muted">
        {t('Current theme')} · {hasChanges ? t('With your own changes') : say(describeTheme(theme.id))}
      </p>
    </section>
  );
}
