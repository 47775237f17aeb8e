import { Button } from 'antd';
import { MAILINGS_AT_ONCE } from '@domain/mailings/mailing';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { Pager } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Rows } from '@frontend/lib/ui/rows';
import { MailingRow } from './mailing-row';

interface Props {
  timeZone: string;
  offset: number;
  onPage: (offset: number) => void;
  onOpen: (params: Record<string, string>) => void;
}

export function MailingList({ timeZone, offset, onPage, onOpen }: Props) {
  const { data, isError, refetch } = endpoints.useMailingsListQuery(String(offset), {
    ...FRESH,
    pollingInterval: 3000,
    skipPollingIfUnfocused: true,
  });
  if (!data) return <NotLoaded isError={isError} title={t('Failed to load your mailings')} onRetry={refetch} />;
  const write = (
    <Button type="primary" onClick={() => onOpen({ edit: 'new' })}>
      {t('Write a Mailing')}
    </Button>
  );
  return (
    <Panel title={t('Your Mailings')} actions={write}>
      {data.items.length === 0 && <EmptyState title={t('Nothing written yet')} />}
      <Rows label={t('Your Mailings')}>
        {data.items.map((mailing) => (
          <MailingRow key={mailing.id} mailing={mailing} timeZone={timeZone} onOpen={onOpen} />
        ))}
      </Rows>
      <Pager size={MAILINGS_AT_ONCE} total={data.total} offset={offset} onChange={onPage} />
    </Panel>
  );
}
