import { Alert, Button } from 'antd';
import type { JobRow } from '@domain/api/admin';
import { capitalized } from '@domain/text';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment, plural } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';
import { PagedList, useListQuery } from './paged-list';

/** `sign-in-mail` reads as "Sign in mail". */
const wordsFor = (name: string) => capitalized(name.replaceAll('-', ' '));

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
            {waiting.map(({ name, waiting: count, oldestMs }) => (
              <Row
                key={name}
                title={wordsFor(name)}
                note={
                  plural(count, 'job') +
                  (oldestMs >= 60_000 ? `, the oldest for ${plural(Math.floor(oldestMs / 60_000), 'minute')}` : '')
                }
              />
            ))}
          </Rows>
        )}
      </Panel>
      <Panel
        title={t('Failures')}
        description={t('Jobs whose latest attempt failed. One that was given up is kept for a week.')}
      >
        <PagedList label={t('Failed jobs')} list={list} result={result} whenEmpty={t('Nothing has failed')}>
          {(job) => <FailedJob key={job.id} job={job} />}
        </PagedList>
      </Panel>
    </>
  );
}

function FailedJob({ job: { id, name, account, failures, reason, nextAttemptAt, canRetry } }: { job: JobRow }) {
  const [retry] = endpoints.useJobsRetryMutation();
  const { submit, isSubmitting } = useSubmit(
    async () => {
      await retry(id).unwrap();
      toast({ title: t('Trying again'), description: t('It leaves this list once it has worked.') });
    },
    t('Please try again.'),
    t('Retry Failed'),
  );
  const next = nextAttemptAt ? `next at ${formatMoment(nextAttemptAt)}` : 'given up';
  return (
    <Row
      title={[wordsFor(name), account].filter(Boolean).join(' · ')}
      note={`“${reason}” · ${plural(failures, 'attempt')}, ${next}`}
    >
      {canRetry && (
        <Button loading={isSubmitting} onClick={() => submit(undefined)}>
          {t('Retry')}
        </Button>
      )}
    </Row>
  );
}
