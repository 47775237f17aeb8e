import { Alert, Button, Input } from 'antd';
import type { ReportQuery, SharedReport } from '@domain/api/analytics';
import { copyText } from '@frontend/lib/copy-text';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { reportFailure, untilGone } from '@frontend/lib/failure';
import { formatDay } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { Dialog } from '@frontend/lib/ui/dialog';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { filterWords } from '../analytics/filter-words';
import { linkChoices } from '../analytics/link-choices';
import { datesText, monthText } from '../analytics/period-text';
import { useCanChange } from '../my-pages/use-my-pages';
import { usePage } from '../page/use-page';

const REVOKE_FAILED = { title: t('Link Not Revoked'), fallback: t('The link still works. Please try again.') };

/** Makes read-only links to the report on screen, and lists those that the page has. */
export function ShareDialog({ query, onClose }: { query: ReportQuery; onClose: () => void }) {
  const { data: shares, isError, refetch } = endpoints.useSharedReportsListQuery(undefined, FRESH);
  const [share] = endpoints.useSharedReportsCreateMutation();
  const withActionId = useActionId();
  const making = useSubmit<void>(async () => {
    await withActionId(query, (keyed) => share(keyed).unwrap());
    toast({ title: t('Link ready') });
  }, t('No link was made. Please try again.'));

  return (
    <Dialog title={t('Share This Report')} onClose={onClose}>
      <div className="stack">
        <p>
          {t(
            'Anyone with a link sees this period under these filters, and nothing else. It works until you revoke it or leave the team.',
          )}
        </p>
        {making.error && <Alert type="error" showIcon title={making.error} />}
        <ActionButton type="primary" label={t('Create Link')} action={making} />
        {(isError || !shares) && (
          <NotLoaded isError={isError} title={t('Failed to load your links')} onRetry={refetch} />
        )}
        {shares?.map((each) => (
          <SharedLink key={each.id} {...each} />
        ))}
      </div>
    </Dialog>
  );
}

function SharedLink({ id, url, query, authorId, createdAt }: SharedReport) {
  const canRevoke = useCanChange({ authorId });
  const { page } = usePage();
  const [revoke, { isLoading }] = endpoints.useSharedReportsRevokeMutation();
  const { month, from = '', to = '' } = query;
  const links = page && query.linkId ? linkChoices(page) : [];
  const filters = filterWords(query, links, page?.timeZone ?? 'UTC').map(({ value }) => value);
  const name = [month ? monthText(month) : datesText({ from, to }), ...filters].join(' · ');

  function end(): void {
    untilGone(revoke(id), 'report_not_found').then(
      () => toast({ title: t('Link revoked') }),
      (error) => reportFailure(error, REVOKE_FAILED, end),
    );
  }

  return (
    <div role="group" aria-label={name} style={{ overflowWrap: 'anywhere' }}>
      <strong>{name}</strong> <small className="muted">{t('made {day}', { day: formatDay(createdAt) })}</small>
      <div className="row" style={{ flexWrap: 'nowrap', overflowWrap: 'normal' }}>
        <Input readOnly dir="ltr" aria-label={t('Address')} value={url} onFocus={({ target }) => target.select()} />
        <Button onClick={() => void copyText(t('Link'), url)}>{t('Copy')}</Button>
        {canRevoke && (
          <Button danger loading={isLoading} onClick={end}>
            {t('Revoke')}
          </Button>
        )}
      </div>
    </div>
  );
}
