import { skipToken } from '@reduxjs/toolkit/query/react';
import { Alert, Button, Form as AntForm, Input } from 'antd';
import { useState } from 'react';
import { banSummary } from '@domain/hosts/ban-words';
import { hostIn } from '@domain/hosts/host';
import { shorten } from '@domain/text';
import { endpoints } from '@frontend/lib/endpoints';
import { formatDay } from '@frontend/lib/format';
import { rich, say, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ChooseFile } from '@frontend/lib/ui/choose-file';
import { Confirm } from '@frontend/lib/ui/confirm';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Form, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { Row } from '@frontend/lib/ui/rows';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useSubmit } from '@frontend/lib/use-submit';
import { PageEntry } from './directory-tabs';
import { PagedList, SearchBox, useListQuery } from './paged-list';

const EXAMPLE_HOST = 'example.com';

export function LinksTab() {
  const list = useListQuery();
  const host = hostIn(list.search);
  const result = endpoints.useDirectoryFindLinksQuery(host ? { host, offset: String(list.offset) } : skipToken);
  const { submit, isSubmitting } = useBanning();
  return (
    <Panel
      title={t('Who Links There')}
      description={t('Every page that has ever linked to a host, or to a name below it.')}
      actions={
        host && (
          <Confirm
            title={t('Links to it are hidden and refused, on every page.')}
            okText={t('Ban')}
            onConfirm={() => submit(new Blob([host]))}
          >
            <Button danger loading={isSubmitting}>
              {t('Ban This Host')}
            </Button>
          </Confirm>
        )
      }
    >
      <SearchBox list={list} label={t('A host, such as example.com')} />
      {host && (
        <PagedList
          label={t('Linking pages')}
          list={list}
          result={result}
          whenFailed={t('Failed to load linking pages')}
          whenEmpty={t('No page has linked to {host}', { host })}
        >
          {({ page, addresses, firstLinkedAt, linksNow, clicks }) => (
            <PageEntry key={page.id} page={page}>
              <br />
              {rich('{clicks} since {day}', {
                clicks: (
                  <strong>{t('{count, number} {count, plural, one {click} other {clicks}}', { count: clicks })}</strong>
                ),
                day: formatDay(firstLinkedAt),
              })}{' '}
              · {linksNow ? t('Still links there') : t('No longer links there')}
              <br />
              <bdi dir="ltr">{addresses.map((address) => shorten(address, 100)).join(' · ')}</bdi>
            </PageEntry>
          )}
        </PagedList>
      )}
    </Panel>
  );
}

function useBanning(onDone = (report: string) => toast({ title: report })) {
  const [ban] = endpoints.useHostBansBanMutation();
  return useSubmit(
    async (list: Blob) => onDone(say(banSummary(await ban(list).unwrap()))),
    t('The hosts could not be banned. Please try again.'),
    t('Ban Failed'),
  );
}

export function BansTab() {
  const list = useListQuery();
  const result = endpoints.useHostBansListQuery({ search: list.search, offset: String(list.offset) });
  const [lift] = endpoints.useHostBansLiftMutation();
  const [form] = AntForm.useForm<{ hosts: string }>();
  const [report, setReport] = useState<string>();
  const banning = useBanning((text) => {
    setReport(text);
    form.resetFields();
  });
  return (
    <>
      <Panel
        title={t('Ban Hosts')}
        description={t(
          'New links to them are refused, and existing ones are hidden. A ban covers every name below its host.',
        )}
      >
        <Form
          name="ban"
          form={form}
          initialValues={{ hosts: '' }}
          submission={{ ...banning, attempt: ({ hosts }) => banning.attempt(new Blob([hosts])) }}
        >
          <AntForm.Item name="hosts" label={t('Hosts, one on each line')}>
            <Input.TextArea rows={3} dir="ltr" placeholder={EXAMPLE_HOST} {...VERBATIM} />
          </AntForm.Item>
          <div className="row">
            <Submit label={t('Ban These')} />
            <ChooseFile label={t('Ban From a File')} isBusy={banning.isSubmitting} onChoose={banning.submit} />
          </div>
        </Form>
        {report && !banning.error && (
          <Alert type="success" showIcon title={report} style={{ overflowWrap: 'anywhere' }} />
        )}
      </Panel>
      <Panel
        title={t('Banned Hosts')}
        description={
          result.data && t('{count, number} {count, plural, one {host} other {hosts}}', { count: result.data.total })
        }
      >
        <SearchBox list={list} label={t('Search banned hosts')} />
        <PagedList
          label={t('Banned hosts')}
          list={list}
          result={result}
          whenFailed={t('Failed to load banned hosts')}
          whenEmpty={list.search ? t('No host matches that') : t('No host is banned')}
        >
          {(host) => (
            <Row key={host} title={host}>
              <ConfirmRemoval
                verb={t('Unban')}
                name={host}
                consequence={t('Links to it are shown again.')}
                done={t('Ban lifted')}
                onRemove={() => lift(host).unwrap()}
              />
            </Row>
          )}
        </PagedList>
      </Panel>
    </>
  );
}
