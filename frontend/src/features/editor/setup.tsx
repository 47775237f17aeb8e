import { CheckOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import { Link } from 'react-router-dom';
import { completion, type SetupStep, setupSteps } from '@domain/page/completion';
import { t } from '@frontend/lib/language';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { ClicksStat } from '../analytics/clicks-stat';
import { useLinkCounts } from '../page/use-link-counts';
import { usePageClock } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import styles from './editor.module.css';
import { type ViewId, VIEWS } from './views';

const CHECKLIST: [SetupStep, string, ViewId][] = [
  ['link', t('Add your first link'), 'links'],
  ['theme', t('Choose a theme'), 'design'],
  ['socialLink', t('Add social links'), 'links'],
  ['live', t('Make your page live'), 'publish'],
];

export function Setup({ page }: PageProps) {
  const now = usePageClock(page);
  const { total, active } = useLinkCounts(page);
  const [percent, done] = [completion(page, now), setupSteps(page, now)];
  return (
    <>
      <Panel
        title={t('Setup Progress')}
        actions={<Chip tone="good">{t('{percent, number}% complete', { percent })}</Chip>}
      >
        <progress className={styles.progress} max={100} value={percent} aria-label={t('Setup Progress')} />
        {percent === 100 && (
          <Alert
            type="success"
            title={t('🎉 Your page is ready!')}
            description={t('All setup steps completed. Your page is live and ready to share.')}
          />
        )}
        <div className={styles.checklist}>
          {CHECKLIST.map(([step, label, view]) => (
            <Link key={step} to={VIEWS[view].to} data-done={done[step]}>
              <i>{done[step] && <CheckOutlined aria-hidden />}</i>
              <span>{label}</span>
              {done[step] && <Chip tone="good">{t('Done')}</Chip>}
            </Link>
          ))}
        </div>
      </Panel>
      <Stats>
        <Stat label={t('Total Links')} value={total} />
        <Stat label={t('Active Links')} value={active} />
        <Stat label={t('Social Links')} value={page.socialLinks.length} />
        <ClicksStat label={t('Total Clicks')} />
      </Stats>
    </>
  );
}
