import { Alert, Button } from 'antd';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { MAILINGS_AT_ONCE } from '@domain/mailings/mailing';
import { MailingEditor } from '@frontend/features/mailings/mailing-editor';
import { MailingRow } from '@frontend/features/mailings/mailing-row';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel, Screen } from '@frontend/lib/ui/layout';
import { Pager } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Rows } from '@frontend/lib/ui/rows';

export default function Mailings() {
  const sendsMail = endpoints.useSiteInfoQuery().data?.sendsMail;
  return (
    <Screen title={t('Mailings')} description={t('Write to your subscribers. Nobody is tracked opening a mail.')}>
      {sendsMail === false && (
        <Alert
          type="info"
          showIcon
          title={t('This site sends no email. Whoever runs it can change that, with SMTP_URL.')}
        />
      )}
      {sendsMail && <WithPage>{(page) => <Content page={page} />}</WithPage>}
    </Screen>
  );
}

/** `?edit=` names the draft that is open, or `new`. `?copy=` names one to start from. Both are among those from `?offset=` on. */
function Content({ page }: PageProps) {
  const [params, setParams] = useSearchParams();
  // A new mailing gets its own address once it is saved, and keeps its editor.
  const [created, setCreated] = useState<{ id: string; key: string }>();
  const editorKey = created?.id === params.get('edit') ? created.key : params.toString();
  const offset = Number(/^\d{1,7}$/.exec(params.get('offset') ?? '')?.[0] ?? 0);
  const at = (from: number): Record<string, string> => (from > 0 ? { offset: String(from) } : {});
  const latest = endpoints.useMailingsListQuery('0').data;
  const { data, isError, refetch } = endpoints.useMailingsListQuery(String(offset), {
    ...FRESH,
    pollingInterval: 3000,
    skipPollingIfUnfocused: true,
  });
  if (!data) return <NotLoaded isError={isError} title={t('Failed to load your mailings')} onRetry={refetch} />;
  const named = (name: string) => data.items.find(({ id }) => id === params.get(name));
  if (params.has('edit')) {
    const lastSent = latest?.items.find(({ status, isForRelease }) => status !== 'draft' && !isForRelease);
    const { legalLine = '', allowsReplies = false } = lastSent ?? {};
    const start = named('edit') ??
      named('copy') ?? { subject: '', text: '', blockIds: [], formId: null, legalLine, allowsReplies };
    return (
      <MailingEditor
        key={editorKey}
        page={page}
        draftId={named('edit')?.id}
        copyId={named('copy')?.id}
        start={start}
        onCreated={(id) => {
          setCreated({ id, key: editorKey });
          setParams({ edit: id }, { replace: true });
        }}
        onClose={() => setParams(at(offset))}
      />
    );
  }
  const write = (
    <Button type="primary" onClick={() => setParams({ edit: 'new' })}>
      {t('Write a Mailing')}
    </Button>
  );
  return (
    <Panel title={t('Your Mailings')} actions={write}>
      {data.items.length === 0 && <EmptyState title={t('Nothing written yet')} />}
      <Rows label={t('Your Mailings')}>
        {data.items.map((mailing) => (
          <MailingRow
            key={mailing.id}
            mailing={mailing}
            timeZone={page.timeZone}
            onOpen={(which) => setParams({ ...which, ...at(offset) })}
          />
        ))}
      </Rows>
      <Pager
        size={MAILINGS_AT_ONCE}
        total={data.total}
        offset={offset}
        onChange={(to) => setParams(at(to), { replace: true })}
      />
    </Panel>
  );
}
