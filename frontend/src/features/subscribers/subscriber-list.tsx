import { DeleteOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import { useState } from 'react';
import {
  KEPT_DAYS,
  type Subscriber,
  SUBSCRIBER_STATUSES,
  type SubscriberStatus,
  type SubscriberSummary,
} from '@domain/api/subscribers';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatDay, formatMoment } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { ConfirmDialog } from '@frontend/lib/ui/confirm-dialog';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { DownloadButton } from '@frontend/lib/ui/download-button';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { Pager, SearchInput } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { useDialog } from '@frontend/lib/use-dialog';
import { rowText } from '../analytics/row-names';
import type { PageProps } from '../page/with-page';
import { ImportListDialog } from './import-list-dialog';
import styles from './subscribers.module.css';

const STATUS_LABELS: Record<SubscriberStatus, string> = {
  subscribed: t('Subscribed'),
  pending: t('Unconfirmed'),
  waiting: t('Awaiting a release'),
  unsubscribed: t('unsubscribed|Left'),
};

const PAGE_SIZE = 25;

/** Polled, because sign-ups are not events and no socket message announces them. */
export const KEEP_FRESH = { ...FRESH, pollingInterval: 15_000 };

interface SubscriberQuery {
  status: SubscriberStatus;
  search: string;
  offset: number;
}

export function SubscribersPanel({ page, counts }: PageProps & Pick<SubscriberSummary, 'counts'>) {
  const [query, setQuery] = useState<SubscriberQuery>({ status: 'subscribed', search: '', offset: 0 });
  const paged = { ...query, offset: String(query.offset), limit: String(PAGE_SIZE) };
  const { data, isError, refetch } = endpoints.useSubscribersListQuery(paged, KEEP_FRESH);
  const dialog = useDialog<Subscriber>();
  const { status, search, offset } = query;
  const narrow = (changes: Partial<SubscriberQuery>) => setQuery((now) => ({ ...now, ...changes, offset: 0 }));

  const statuses = SUBSCRIBER_STATUSES.filter((each) => each === 'subscribed' || each === status || counts[each] > 0);
  const csv = { url: 'subscribers/export', params: { status, search }, fileName: `${page.username}-${status}.csv` };
  return (
    <Panel
      title={t('Your List')}
      actions={
        <>
          <DialogButton label={t('Import a List')}>{(close) => <ImportListDialog onClose={close} />}</DialogButton>
          <DownloadButton label={t('Export CSV')} file={csv} disabled={!data?.total} />
        </>
      }
    >
      {statuses.length > 1 && (
        <Select<SubscriberStatus>
          aria-label={t('Status')}
          value={status}
          options={statuses.map((value) => ({ value, label: STATUS_LABELS[value] }))}
          onChange={(chosen) => narrow({ status: chosen })}
        />
      )}
      <SearchInput
        aria-label={t('Search subscribers')}
        placeholder={t('Search by address or name')}
        maxLength={254}
        onSearch={(text) => narrow({ search: text })}
      />
      {status === 'waiting' && (
        <p className="muted">{t('They agreed to one mail, when the release is out. They are then deleted.')}</p>
      )}
      {(status === 'pending' || status === 'unsubscribed') && (
        <p className="muted">
          {t('Do not write to these. They are deleted after {days, plural, one {# day} other {# days}}.', {
            days: KEPT_DAYS[status],
          })}
        </p>
      )}
      {(isError || !data) && (
        <NotLoaded isError={isError} title={t('Failed to load your subscribers')} onRetry={refetch} />
      )}
      {data?.total === 0 && <EmptyState title={search ? t('Nobody matches that') : t('Nobody here yet')} />}
      <ul className={`plain-list ${styles.list}`} aria-label={t('Subscribers')}>
        {data?.items.map((subscriber) => (
          <Entry
            key={subscriber.id}
            subscriber={subscriber}
            timeZone={page.timeZone}
            onDelete={() => dialog.open(subscriber)}
          />
        ))}
      </ul>
      <Pager
        size={PAGE_SIZE}
        total={data?.total}
        offset={offset}
        onChange={(to) => setQuery({ ...query, offset: to })}
      />
      {dialog.subject && <DeleteDialog subscriber={dialog.subject} onClose={dialog.close} />}
    </Panel>
  );
}

function Entry({ subscriber, timeZone, onDelete }: { subscriber: Subscriber; timeZone: string; onDelete: () => void }) {
  const { email, name, source, consent, consentedAt, confirmedAt } = subscriber;
  return (
    <li>
      <details>
        <summary>
          <strong dir="ltr">{email}</strong>
          <small className="muted">
            {name && (
              <>
                <bdi>{name}</bdi> ·{' '}
              </>
            )}
            <bdi>{rowText('referrer', source)}</bdi> · {formatDay(consentedAt)}
          </small>
        </summary>
        <p className="muted">
          {rich('Agreed on {moment}: “{consent}”', {
            moment: formatMoment(consentedAt, timeZone),
            consent: <bdi>{consent}</bdi>,
          })}{' '}
          {confirmedAt && t('Confirmed on {moment}.', { moment: formatMoment(confirmedAt, timeZone) })}
        </p>
      </details>
      <Button type="text" icon={<DeleteOutlined />} aria-label={t('Delete {email}', { email })} onClick={onDelete} />
    </li>
  );
}

function DeleteDialog({ subscriber: { id, email }, onClose }: { subscriber: Subscriber; onClose: () => void }) {
  const [deleteSubscriber] = endpoints.useSubscribersDeleteMutation();
  return (
    <ConfirmDialog
      title={t('Delete this subscriber for good?')}
      okText={t('Delete')}
      fallback={t('Deleting failed. Please try again.')}
      done={{ title: t('Subscriber deleted') }}
      onConfirm={() => deleteSubscriber(id).unwrap()}
      onClose={onClose}
    >
      <p>
        {rich('{email} and the record of their consent are erased. Copies that you exported are not.', {
          email: <bdi dir="ltr">{email}</bdi>,
        })}
      </p>
    </ConfirmDialog>
  );
}
