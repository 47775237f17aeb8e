import { Alert, Descriptions, Progress } from 'antd';
import type { DiskUse, ReplayView } from '@domain/api/admin';
import type { ProjectionStatus } from '@domain/api/health';
import type { SignupMode } from '@domain/api/site';
import { formatBytes } from '@domain/limits';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatCount, formatDay, formatPercent, shortCount } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Chip, LoadingCard, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { tenthsText } from '../analytics/figure-text';
import { BackupsPanel, BackupWarning } from './backups-panel';
import { OperationButton } from './operation-dialog';
import { REPLAY } from './operations';

const SIGNUP_WORDS: Record<SignupMode, string> = {
  open: t('Sign-ups are open'),
  invitation: t('Sign-ups are by invitation'),
  closed: t('Sign-ups are closed'),
};

const PROJECTOR_NAMES: Record<string, string> = { pages: t('Pages'), traffic: t('Traffic') };

const HEALTH_LABELS: Record<ProjectionStatus['state'], string> = {
  running: t('Running'),
  rebuilding: t('Rebuilding'),
  building: t('Building'),
  stalled: t('Stalled'),
  stopped: t('Stopped'),
};

const DISK_LABELS: Record<keyof DiskUse, string> = {
  events: t('Events in MongoDB'),
  readModels: t('Pages and statistics'),
  uploads: t('Uploads'),
  other: t('Accounts and the rest'),
  free: t('disk|Free'),
};

export function SiteTab() {
  const isReplaying = endpoints.endpoints.siteState.useQueryState().data?.replay?.state === 'running';
  const polling = { pollingInterval: isReplaying ? 1000 : 10_000, skipPollingIfUnfocused: true };
  const { data: state, error, refetch } = endpoints.useSiteStateQuery(undefined, polling);
  const totals = endpoints.useSiteTotalsQuery(undefined, FRESH).data;
  const signups = endpoints.useSiteInfoQuery().data?.signups;
  // Figures from before a failure would say that all is well.
  if (error) return <LoadError title={t("Failed to load the site's state")} error={error} onRetry={refetch} />;
  if (!state) return <LoadingCard />;

  const { accounts, pages, domains, openReports, projections, disk, isDiskFull, replay } = state;
  return (
    <>
      {isDiskFull && (
        <Alert
          type="error"
          showIcon
          title={t('The disk is full')}
          description={t('{size} are left, and saving is about to fail. Make room: Linkfold then goes on by itself.', {
            size: formatBytes(disk.free),
          })}
        />
      )}
      <BackupWarning />
      <Stats>
        <Stat label={t('Accounts')} value={accounts} caption={signups && SIGNUP_WORDS[signups]} />
        <Stat
          label={t('Pages')}
          value={pages}
          caption={
            totals &&
            t('{published} published, {count, plural, one {{n} domain} other {{n} domains}}', {
              published: formatCount(totals.pages),
              ...shortCount(domains),
            })
          }
        />
        <Stat
          label={t('Clicks')}
          value={totals?.clicks}
          caption={totals && t('On {count, plural, one {{n} link} other {{n} links}}', shortCount(totals.links))}
        />
        <Stat label={t('Open Reports')} value={openReports} />
      </Stats>
      <Panel title={t('Projectors')} actions={<OperationButton operation={REPLAY} disabled={isReplaying} />}>
        <Rows label={t('Projectors')}>
          {projections.map(({ name, state: health, lagMs, error }) => (
            <Row
              key={name}
              title={PROJECTOR_NAMES[name] ?? name}
              tag={<Chip tone={health === 'running' ? 'good' : 'accent'}>{HEALTH_LABELS[health]}</Chip>}
              note={
                error ?? (lagMs > 0 ? t('{seconds} s behind', { seconds: tenthsText(lagMs / 1000) }) : t('Up to date'))
              }
            />
          ))}
        </Rows>
        {replay && <ReplayProgress replay={replay} />}
      </Panel>
      <BackupsPanel />
      <Panel title={t('Disk')}>
        <Descriptions
          colon={false}
          column={1}
          size="small"
          items={Object.entries(DISK_LABELS).map(([part, label]) => ({
            label,
            children: formatBytes(disk[part as keyof DiskUse]),
          }))}
        />
      </Panel>
    </>
  );
}

function ReplayProgress({ replay: { state, startedAt, events, total, error } }: { replay: ReplayView }) {
  if (state === 'failed')
    return (
      <Alert
        type="error"
        showIcon
        title={t('The replay of {day} did not finish', { day: formatDay(startedAt) })}
        description={error}
      />
    );
  return (
    <div role="status">
      {state === 'running' && total > 0 && (
        <Progress
          aria-label={t('Replay')}
          format={(percent = 0) => formatPercent(percent)}
          percent={Math.min(99, Math.floor((100 * events) / total))}
        />
      )}
      <p className="muted">
        {state === 'running'
          ? t('Replaying: {events, plural, one {# event} other {# events}} so far', { events })
          : t('Replayed {events, plural, one {# event} other {# events}} on {day}.', {
              events,
              day: formatDay(startedAt),
            })}
      </p>
    </div>
  );
}
