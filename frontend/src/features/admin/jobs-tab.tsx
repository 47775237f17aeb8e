import { Alert } from 'antd';
import type { JobCounts, JobRow } from '@domain/api/admin';
import { endpoints } from '@frontend/lib/endpoints';
import { formatCount, formatMoment, joinFacts, shortCount } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';
import { jobLabel } from './job-labels';
import { PagedList, useListQuery } from './paged-list';

function waitingText({ waiting, oldestMs }: JobCounts): string {
  const minutes = Math.floor(oldestMs / 60_000);
  return minutes > 0
    ? t(
        '{count, plural, one {{n} job} other {{n} jobs}}, the oldest for {minutes, plural, one {{m} minute} other {{m} minutes}}',
        { ...shortCount(waiting), minutes, m: formatCount(minutes) },
      )
    : t('{n} {count, plural, one {job} other {jobs}}', shortCount(waiting));
}

export function JobsTab() {
  const list = useListQuery();
  const result = endpoints.useJobsListQuery(String(list.offset), { pollingInterval: 2000 });
  const waiting = result.data?.counts.filter((count) => count.waiting > 0);
  return (
    <>
      {result.data?.holdUp && (
        <Alert
          type="error"
          showIcon
          title={t('Webhooks for changes to pages are held up')}
          description={result.data.holdUp}
        />
      )}
      <Panel
        title={t('Waiting')}
        description={t('Mail, webhooks and other work that the site does in the background.')}
      >
        {waiting?.length === 0 && <EmptyState title={t('Nothing is waiting')} />}
        {waiting && waiting.length > 0 && (
          <Rows label={t('Waiting jobs')}>
            {waiting.map((counts) => (
              <Row key={counts.name} title={jobLabel(counts.name)} note={waitingText(counts)} />
            ))}
          </Rows>
        )}
      </Panel>
      <Panel
        title={t('Failures')}
        description={t('Jobs whose latest attempt failed. One that was given up is kept for a week.')}
      >
        <PagedList
          label={t('Failed jobs')}
          list={list}
          result={result}
          whenFailed={t('Failed to load failed jobs')}
          whenEmpty={t('Nothing has failed')}
        >
          {(job) => <FailedJob key={job.id} job={job} />}
        </PagedList>
      </Panel>
    </>
  );
}

function FailedJob({ job: { id, name, account, failures, reason, nextAttemptAt, canRetry } }: { job: JobRow }) {
  const [retry] = endpoints.useJobsRetryMutation();
  const retrying = useSubmit<void>(
    async () => {
      await retry(id).unwrap();
      toast({ title: t('Trying again'), description: t('It leaves this list once it has worked.') });
    },
    t('Please try again.'),
    t('Retry Failed'),
  );
  const failure = { reason: <bdi>{reason}</bdi>, ...shortCount(failures) };
  const note = nextAttemptAt
    ? rich('“{reason}” · {count, plural, one {{n} attempt} other {{n} attempts}}, next at {moment}', {
        ...failure,
        moment: formatMoment(nextAttemptAt),
      })
    : rich('“{reason}” · {count, plural, one {{n} attempt} other {{n} attempts}}, given up', failure);
  return (
    <Row title={joinFacts(jobLabel(name), account)} note={note}>
      {canRetry && <ActionButton label={t('Retry')} action={retrying} />}
    </Row>
  );
}
