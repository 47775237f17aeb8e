import { CheckOutlined, EditOutlined } from '@ant-design/icons';
import { Alert, Progress } from 'antd';
import { useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { directionOf } from '@domain/language/direction';
import { completion, type SetupStep, setupSteps } from '@domain/page/completion';
import { COLORS } from '@frontend/lib/colors';
import { t } from '@frontend/lib/language';
import { Fold } from '@frontend/lib/ui/fold';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { ClicksStat } from '../analytics/clicks-stat';
import { Avatar } from '../page/avatar';
import { useLinkCounts } from '../page/use-link-counts';
import { usePageClock } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import { ViewLiveButton } from '../publishing/address';
import styles from './builder.module.css';
import type { SectionId } from './sections';

const CHECKLIST: [SetupStep, string, SectionId][] = [
  ['link', t('Add your first link'), 'links'],
  ['theme', t('Choose a theme'), 'design'],
  ['socialLink', t('Add social links'), 'links'],
  ['live', t('Make your page live'), 'publish'],
];

/** One line for whoever comes back to a page that has something on it. */
export function Overview({ page }: PageProps) {
  const [isNew] = useState(page.blocks.length === 0);
  const { hash, key } = useLocation();
  // Following the link to this section opens it again.
  const [chosen, setChosen] = useState<{ key: string; isOpen: boolean }>();
  const isOpen = hash === '#overview' && chosen?.key !== key ? true : (chosen?.isOpen ?? false);
  const now = usePageClock(page);
  const done = setupSteps(page, now);
  const next = CHECKLIST.find(([step]) => !done[step])?.[1];
  if (isNew) return <Details page={page} />;
  const summary = next ? (
    <>
      <strong>{completion(page, now)}% complete.</strong> Next: {next.toLowerCase()}
    </>
  ) : (
    <strong>{t('🎉 Your page is ready!')}</strong>
  );
  return (
    <Fold summary={summary} isOpen={isOpen} onToggle={(wanted) => setChosen({ key, isOpen: wanted })}>
      <Details page={page} />
    </Fold>
  );
}

function Details({ page }: PageProps) {
  const { total, active } = useLinkCounts(page);
  return (
    <>
      <ProfileCard page={page} />
      <Setup page={page} />
      <Stats>
        <Stat label={t('Total Links')} value={total} />
        <Stat label={t('Active Links')} value={active} />
        <Stat label={t('Social Links')} value={page.socialLinks.length} />
        <ClicksStat label={t('Total Clicks')} />
      </Stats>
    </>
  );
}

export function CompletionBar({ page }: PageProps) {
  const now = usePageClock(page);
  return (
    <Progress
      percent={completion(page, now)}
      showInfo={false}
      strokeColor={COLORS.brand}
      railColor={COLORS.line}
      aria-label={t('Setup progress')}
    />
  );
}

function ProfileCard({ page }: PageProps) {
  return (
    <div className={`card ${styles.profile}`}>
      <Avatar name={page.displayName} pictureId={page.pictureId} size={64} />
      <div>
        <h3>
          <bdi>{page.displayName}</bdi> {page.isVerified && <Chip tone="good">{t('✓ Verified')}</Chip>}
        </h3>
        <p className="muted">@{page.username}</p>
        {page.bio && (
          <p className={styles.bio} dir={directionOf(page.bio)}>
            {page.bio}
          </p>
        )}
      </div>
      <div className="row">
        <LinkButton to={SCREENS.profile} icon={<EditOutlined aria-hidden />}>
          {t('Edit')}
        </LinkButton>
        <ViewLiveButton page={page}>{t('View')}</ViewLiveButton>
      </div>
    </div>
  );
}

function Setup({ page }: PageProps) {
  const now = usePageClock(page);
  const percent = completion(page, now);
  const done = setupSteps(page, now);
  return (
    <Panel title={t('Setup Progress')} actions={<Chip tone="good">{percent}% complete</Chip>}>
      <CompletionBar page={page} />
      {percent === 100 && (
        <Alert
          type="success"
          title={t('🎉 Your page is ready!')}
          description={t('All setup steps completed. Your page is live and ready to share.')}
        />
      )}
      <ul className={styles.checklist}>
        {CHECKLIST.map(([step, label, section]) => (
          <li key={step}>
            <Link to={`#${section}`} replace data-done={done[step]}>
              <i>{done[step] && <CheckOutlined aria-hidden />}</i>
              <span>{label}</span>
              {done[step] && <Chip tone="good">{t('Done')}</Chip>}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
