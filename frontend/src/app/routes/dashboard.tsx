import {
  AppstoreOutlined,
  BgColorsOutlined,
  BulbOutlined,
  CheckOutlined,
  HistoryOutlined,
  LineChartOutlined,
  LinkOutlined,
} from '@ant-design/icons';
import { Alert } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { setupSteps } from '@domain/page/completion';
import { ClicksStat } from '@frontend/features/analytics/clicks-stat';
import { useAssistantSettings } from '@frontend/features/assistant/assistant-settings';
import { ImportButton } from '@frontend/features/import/import-button';
import { useUnread } from '@frontend/features/inbox/use-unread';
import { mayOpen } from '@frontend/features/my-pages/screen-access';
import { useCan, useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { useLinkCounts } from '@frontend/features/page/use-link-counts';
import { usePageClock } from '@frontend/features/page/use-schedule-clock';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { BreakableUrl, CopyButton, ViewLiveButton } from '@frontend/features/publishing/address';
import { PublishStatus } from '@frontend/features/publishing/publish-status';
import { endpoints } from '@frontend/lib/endpoints';
import { formatNumber } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { Fold } from '@frontend/lib/ui/fold';
import { Panel } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { Dismissible } from '@frontend/lib/ui/tips';
import { useTitle } from '@frontend/lib/use-title';
import styles from './dashboard.module.css';

const SHORTCUTS = [
  {
    to: SCREENS.builder,
    Icon: AppstoreOutlined,
    title: t('Builder'),
    text: t('Everything in one place, with a live preview'),
  },
  { to: SCREENS.links, Icon: LinkOutlined, title: t('Manage Links'), text: t('Add, arrange and hide your links') },
  { to: SCREENS.customize, Icon: BgColorsOutlined, title: t('Customize'), text: t('Themes, colors and styles') },
  {
    to: SCREENS.analytics,
    Icon: LineChartOutlined,
    title: t('Analytics'),
    text: t('Who comes, from where, and what they open'),
  },
  { to: SCREENS.history, Icon: HistoryOutlined, title: t('History'), text: t('Every change, and the way back') },
];

const ASSISTANT_SHORTCUT = {
  to: SCREENS.assistant,
  Icon: BulbOutlined,
  title: t('AI Assistant'),
  text: t('Suggestions from your own page and numbers'),
};

export default function Dashboard() {
  useTitle(t('Dashboard'));
  const canEdit = useCan('edit');
  return (
    <div className="container stack screen">
      <WithPage>
        {(page) => (
          <>
            <Welcome page={page} />
            <UnreadMessages />
            {canEdit && page.blocks.length === 0 && (
              <Panel
                title={t('Moving in?')}
                description={t('Bring your links from Linktree, LinkStack, a spreadsheet or a pasted list.')}
                actions={<ImportButton type="primary" />}
              />
            )}
            {canEdit && <AssistantTip page={page} />}
            <Figures page={page} />
            <div className={canEdit ? `with-aside ${styles.nextSteps}` : undefined}>
              {canEdit && <GettingStarted page={page} />}
              <Shortcuts />
            </div>
          </>
        )}
      </WithPage>
    </div>
  );
}

function Welcome({ page }: PageProps) {
  const { isPersonal } = useMyPages();
  const canEdit = useCan('edit');
  const name = <bdi>{page.displayName}</bdi>;
  const hasSomethingToView = canEdit ? page.blocks.length > 0 : page.isPublished;
  return (
    <section className={`folded stack ${styles.welcome}`}>
      <div>
        <h1>{isPersonal ? rich('Welcome, {name}', { name }) : name}</h1>
        <p className={styles.url}>
          <BreakableUrl page={page} />
        </p>
      </div>
      <div className={styles.actions}>
        <div className="row">
          <LinkButton to={canEdit ? SCREENS.builder : SCREENS.preview} className={styles.primary}>
            {canEdit ? t('Open Builder') : t('Open Preview')}
          </LinkButton>
          {hasSomethingToView && <ViewLiveButton page={page}>{t('View Profile')}</ViewLiveButton>}
          <CopyButton page={page} />
        </div>
        <PublishStatus page={page} />
      </div>
    </section>
  );
}

function UnreadMessages() {
  const unread = useUnread();
  return unread && <Alert type="info" showIcon title={<Link to={SCREENS.inbox}>{unread}</Link>} />;
}

function AssistantTip({ page }: PageProps) {
  const { total } = useLinkCounts(page);
  if (!useAssistantSettings().enabled) return null;
  return (
    <Dismissible name={t('AI tip')}>
      <strong>{t('AI tip:')}</strong>{' '}
      {total === 0
        ? t('Not sure where to start? The assistant can suggest your first links.')
        : t(
            'You have {count, plural, one {# link} other {# links}}. The assistant can tell what is missing, and what your visitors open.',
            { count: total },
          )}{' '}
      <Link to={SCREENS.assistant}>{t('Ask it')}</Link>
    </Dismissible>
  );
}

function Figures({ page }: PageProps) {
  const { data, isError, refetch } = endpoints.useAnalyticsSummaryQuery();
  const { total, active } = useLinkCounts(page);
  return (
    <>
      {isError && <LoadError title={t('Failed to load analytics data. Please try again.')} onRetry={refetch} />}
      <Stats>
        <Stat label={t('Total Links')} value={total} caption={t('{count, number} active', { count: active })} />
        <Stat label={t('Profile Views')} value={data?.viewsThisMonth} caption={t('Views this month (last 30 days)')} />
        <ClicksStat label={t('Link Clicks')} />
      </Stats>
    </>
  );
}

function Shortcuts() {
  const { current } = useMyPages();
  const offered = useAssistantSettings().enabled ? [...SHORTCUTS, ASSISTANT_SHORTCUT] : SHORTCUTS;
  const shortcuts = offered.filter(({ to }) => mayOpen(current?.role, to));
  return (
    <nav className={styles.shortcuts} aria-label={t('Shortcuts')}>
      {shortcuts.map(({ to, Icon, title, text }) => (
        <Link key={to} to={to} className="card">
          <Icon aria-hidden />
          <div>
            <h2>{title}</h2>
            <p className="muted">{text}</p>
          </div>
        </Link>
      ))}
    </nav>
  );
}

function GettingStarted({ page }: PageProps) {
  const [isOpen, setOpen] = useState(false);
  const done = setupSteps(page, usePageClock(page));
  const steps = [
    {
      to: SCREENS.links,
      isDone: done.link,
      title: t('Add your links'),
      text: t('Start with the one that matters most.'),
    },
    {
      to: SCREENS.customize,
      isDone: done.theme,
      title: t('Customize your page'),
      text: t('Pick a theme and make it yours.'),
    },
    {
      to: `${SCREENS.builder}#publish`,
      isDone: done.live,
      title: t('Share your link'),
      text: t('Publish, then put it in your bios.'),
    },
  ];
  const list = (
    <ol className={`plain-list ${styles.steps}`}>
      {steps.map(({ to, isDone, title, text }, index) => (
        <li key={to}>
          <span data-done={isDone}>{isDone ? <CheckOutlined aria-label={t('Done')} /> : formatNumber(index + 1)}</span>
          <div>
            <Link to={to}>{title}</Link>
            <p className="muted">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
  if (!steps.every(({ isDone }) => isDone)) return <Panel title={t('Getting Started')}>{list}</Panel>;
  return (
    <Fold
      summary={
        <>
          <strong>{t('Getting Started:')}</strong> {t('all done')}
        </>
      }
      isOpen={isOpen}
      onToggle={setOpen}
    >
      <div className="card">{list}</div>
    </Fold>
  );
}
