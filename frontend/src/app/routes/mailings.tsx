import { Alert } from 'antd';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { MailingList } from '@frontend/features/mailings/mailing-list';
import { OpenMailing } from '@frontend/features/mailings/open-mailing';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Screen } from '@frontend/lib/ui/layout';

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

/** `?edit=` names the draft that is open, or `new`. `?copy=` names one to start from, and `?offset=` the place in the list. */
function Content({ page }: PageProps) {
  const [params, setParams] = useSearchParams();
  // A new mailing gets its own address once it is saved, and keeps its editor.
  const [created, setCreated] = useState<{ id: string; key: string }>();
  const edit = params.get('edit');
  const offset = Number(/^\d{1,7}$/.exec(params.get('offset') ?? '')?.[0] ?? 0);
  const at = (from: number): Record<string, string> => (from > 0 ? { offset: String(from) } : {});
  if (!edit)
    return (
      <MailingList
        timeZone={page.timeZone}
        offset={offset}
        onPage={(to) => setParams(at(to), { replace: true })}
        // A new mailing will be at the top.
        onOpen={(which) => setParams({ ...which, ...at(which.edit === 'new' ? 0 : offset) })}
      />
    );

  const editorKey = created?.id === edit ? created.key : params.toString();
  return (
    <OpenMailing
      key={editorKey}
      page={page}
      draftId={edit === 'new' ? undefined : edit}
      copyId={params.get('copy') ?? undefined}
      onCreated={(id) => {
        setCreated({ id, key: editorKey });
        setParams({ edit: id }, { replace: true });
      }}
      onClose={() => setParams(at(offset))}
    />
  );
}
