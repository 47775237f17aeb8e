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

/** `?edit=` names the draft that is open, or `new`. `?copy=` names one to start from. */
function Content({ page }: PageProps) {
  const [params, setParams] = useSearchParams();
  const [offset, setOffset] = useState(0);
  // A new mailing gets its own address once it is saved, and keeps its editor.
  const [created, setCreated] = useState<{ id: string; key: string }>();
  const edit = params.get('edit');
  if (!edit) return <MailingList timeZone={page.timeZone} offset={offset} onPage={setOffset} onOpen={setParams} />;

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
      onClose={() => setParams({})}
    />
  );
}
