import { Alert, Button, Segmented } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { AbuseReportRow, REPORT_REASONS } from '@domain/api/admin';
import { shorten } from '@domain/text';
import { BASE_PATH } from '@frontend/lib/base-path';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useDialog } from '@frontend/lib/use-dialog';
import { useQuickChange } from '@frontend/lib/use-submit';
import { PhonePreview } from '../preview/page-preview';
import { OperationButton } from './operation-dialog';
import { deleteReport, pageOperation } from './operations';
import { PagedList, searchIn, useListQuery } from './paged-list';

const REASONS = new Map<string, string>(
  Object.entries({
    phishing: t('Phishing'),
    spam: t('Spam'),
    illegal: t('Illegal'),
    other: t('Other'),
  } satisfies Record<(typeof REPORT_REASONS)[number], string>),
);
const reasonOf = ({ reason }: AbuseReportRow) => REASONS.get(reason) ?? reason;

export function ReportsTab() {
  const list = useListQuery();
  const [state, setState] = useState<'open' | 'closed'>('open');
  const result = endpoints.useReportQueueListQuery({ state, offset: String(list.offset) }, { pollingInterval: 30_000 });
  const dialog = useDialog<string>();
  const opened = result.data?.items.find(({ id }) => id === dialog.subject);
  function show(next: typeof state): void {
    // A report that was closed from its dialog would open again in the other list.
    dialog.close();
    setState(next);
    list.setOffset(0);
  }
  const options = [
    { value: 'open' as const, label: t('state|Open') },
    { value: 'closed' as const, label: t('Closed') },
  ];
  return (
    <Panel
      title={t('abuse|Reports')}
      actions={<Segmented aria-label={t('State')} value={state} options={options} onChange={show} />}
    >
      <PagedList
        label={t('abuse|Reports')}
        list={list}
        result={result}
        whenFailed={t('Failed to load reports')}
        whenEmpty={state === 'open' ? t('There are no open reports') : t('There are no closed reports')}
      >
        {(report) => (
          <Row
            key={report.id}
            title={`@${report.page.username}`}
            tag={<Chip tone="accent">{shorten(reasonOf(report), 24)}</Chip>}
            note={
              <>
                {formatMoment(report.reportedAt)}
                {report.isDeleted && ` · ${t('Deleted since')}`}
                {report.details && (
                  <>
                    {' '}
                    · <bdi>{shorten(report.details, 120)}</bdi>
                  </>
                )}
              </>
            }
          >
            <Button
              aria-label={t('Review the report of @{username}', { username: report.page.username })}
              onClick={() => dialog.open(report.id)}
            >
              {t('Review')}
            </Button>
          </Row>
        )}
      </PagedList>
      {opened && <ReportDialog report={opened} onClose={dialog.close} />}
    </Panel>
  );
}

function ReportDialog({ report, onClose }: { report: AbuseReportRow; onClose: () => void }) {
  const { id, page, details, ofDraft, hasChanged, isDeleted, successor, isOpen } = report;
  const { data: past, isError, refetch } = endpoints.useReportQueuePageQuery(id);
  const present = isDeleted ? successor : page;
  const files = past?.view.blocks.filter((block) => block.kind === 'file') ?? [];
  const [dismiss] = endpoints.useReportQueueDismissMutation();
  const dismissing = useQuickChange(async (_none, isStillOpen) => {
    await dismiss(id).unwrap();
    toast({ title: t('Report dismissed') });
    if (isStillOpen()) onClose();
  });

  return (
    <Dialog
      title={rich('{page}, as it was reported', { page: <bdi>@{page.username}</bdi> })}
      width={560}
      onClose={onClose}
    >
      <div className="stack" style={{ overflowWrap: 'anywhere' }}>
        <p style={{ whiteSpace: 'pre-line' }}>
          <strong>
            <bdi>{reasonOf(report)}</bdi>
          </strong>{' '}
          · {formatMoment(report.reportedAt)}
          {details && (
            <>
              <br />
              <bdi>{details}</bdi>
            </>
          )}
        </p>
        {ofDraft && <Alert type="info" showIcon title={t('This was a draft, behind its private link.')} />}
        {hasChanged && (
          <Alert
            type="warning"
            showIcon
            title={isDeleted ? t('The page has been deleted since.') : t('The page has changed since.')}
            description={
              successor &&
              rich('Another page has taken its name: {page}', {
                page: (
                  <a href={successor.url} target="_blank" rel="noreferrer" dir="ltr">
                    @{successor.username}
                  </a>
                ),
              })
            }
          />
        )}
        {isError && <LoadError title={t('Failed to load that version')} onRetry={refetch} />}
        {past && <PhonePreview view={past.view} height={380} label={t('The page as it was reported')} />}
        <Rows label={t('Its links')}>
          {past?.links.map(({ title, url, hosts: [host] }, index) => (
            <Row
              key={index}
              title={title}
              note={
                <>
                  {url ? <bdi dir="ltr">{url}</bdi> : t('A text that links to {host}', { host: host ?? '' })}{' '}
                  {host && <Link to={searchIn('links', host)}>{t('Who else links there?')}</Link>}
                </>
              }
            />
          ))}
          {files.map(({ id: blockId, title, fileId }) => (
            <Row
              key={blockId}
              title={title}
              note={<a href={`${BASE_PATH}/pictures/${fileId}.pdf`}>{t('Open the PDF')}</a>}
            />
          ))}
        </Rows>
        <div className="row">
          {present && present.state !== 'blocked' && (
            <OperationButton operation={pageOperation(present, 'block')} name={`@${present.username}`} />
          )}
          {isOpen && <ActionButton label={t('Dismiss')} action={dismissing} />}
          <OperationButton operation={deleteReport(id)} name={`@${page.username}`} />
          {present && <Link to={searchIn('accounts', present.id)}>{t('Its members')}</Link>}
        </div>
      </div>
    </Dialog>
  );
}
