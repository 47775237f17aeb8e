import { Alert, Descriptions, Progress } from 'antd';
import type { DiskUse, ReplayView } from '@domain/api/admin';
import type { SignupMode } from '@domain/api/site';
import { formatBytes } from '@domain/limits';
import { capitalized, counted } from '@domain/text';
import { reasonFor } from '@frontend/lib/api';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatCount, formatDay, plural } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Chip, LoadingCard, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { Stat, Stats } from '@frontend/lib/ui/stats';
import { OperationButton } from './operation-dialog';
import { REPLAY } from './operations';

const SIGNUP_WORDS: Record<SignupMode, string> = { open: 'open', invitation: 'by invitation', closed: 'closed' };

const DISK_LABELS: Record<keyof DiskUse, string> = {
  events: t('Events in MongoDB'),
  readModels: t('Pages and statistics'),
  uploads: t('Uploads'),
  other: t('Accounts and the rest'),
  free: t('Free'),
};

export function SiteTab() {
  const isReplaying = endpoints.endpoints.siteState.useQueryState().data?.replay?.state === 'running';
  const polling = { pollingInterval: isReplaying ? 1000 : 10_000, skipPollingIfUnfocused: true };
  const { data: state, error, refetch } = endpoints.useSiteStateQuery(undefined, polling);
  const totals = endpoints.useSiteTotalsQuery(undefined, FRESH).data;
  const signups = endpoints.useSiteInfoQuery().data?.signups;
  // Figures from before a failure would say that all is well.
  if (error)
    return <LoadError title={t("Failed to load the site's state")} description={reasonFor(error)} onRetry={refetch} />;
  if (!state) return <LoadingCard />;

  const { accounts, pages, domains, openReports, projections, disk, isDiskFull, replay } = state;
  return (
    <>
      {isDiskFull && (
        <Alert
          type="error"
          showIcon
          title={t('The disk is full')}
          description={`${formatBytes(disk.free)} are left, and saving is about to fail. Make room: Linkfold then goes on by itself.`}
        />
      )}
      <Stats>
        <Stat label={t('Accounts')} value={accounts} caption={signups && `Sign-ups are ${SIGNUP_WORDS[signups]}`} />
        <Stat
          label={t('Pages')}
          value={pages}
          caption={totals && `${formatCount(totals.pages)} published, ${plural(domains, 'domain')}`}
        />
        <Stat label={t('Clicks')} value={totals?.clicks} caption={totals && `On ${plural(totals.links, 'link')}`} />
        <Stat label={t('Open Reports')} value={openReports} />
      </Stats>
      <Panel title={t('Projectors')} actions={<OperationButton operation={REPLAY} disabled={isReplaying} />}>
        <Rows label={t('Projectors')}>
          {projections.map(({ name, state: health, lagMs, error }) => (
            <Row
              key={name}
              title={capitalized(name)}
              tag={<Chip tone={health === 'running' ? 'good' : 'accent'}>{capitalized(health)}</Chip>}
              note={error ?? (lagMs > 0 ? `${(lagMs / 1000).toFixed(1)} s behind` : t('Up to date'))}
            />
          ))}
        </Rows>
        {replay && <ReplayProgress replay={replay} />}
      </Panel>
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
      <Alert type="error" showIcon title={`The replay of ${formatDay(startedAt)} did not finish`} description={error} />
    );
  return (
    <div role="status">
      {state === 'running' && total > 0 && (
        <Progress aria-label={t('Replay')} percent={Math.min(99, Math.floor((100 * events) / total))} />
      )}
      <p className="muted">
        {state === 'running'
          ? `Replaying: ${counted(events, 'event')} so far`
          : `Replayed ${counted(events, 'event')} on ${formatDay(startedAt)}.`}
      </p>
    </div>
  );
}
