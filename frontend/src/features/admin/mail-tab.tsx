import { Alert } from 'antd';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment, joinFacts } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Panel } from '@frontend/lib/ui/layout';
import { Row } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';
import { isUnderWay, MailingChip, progressOf } from '../mailings/mailing-status';
import { PagedList, useListQuery } from './paged-list';

export function MailTab() {
  const list = useListQuery();
  const result = endpoints.useMailConsoleListQuery(String(list.offset), { pollingInterval: 5000 });
  const [stop] = endpoints.useMailConsoleStopMutation();
  if (endpoints.useSiteInfoQuery().data?.sendsMail === false)
    return (
      <Alert
        type="info"
        showIcon
        title={t('This site sends no email. Whoever runs it can change that, with SMTP_URL.')}
      />
    );
  return (
    <>
      <RecordsCheck />
      <Panel title={t('Mailings')}>
        <PagedList
          label={t('Mailings')}
          list={list}
          result={result}
          whenFailed={t('Failed to load the mailings')}
          whenEmpty={t('Nothing written yet')}
        >
          {(mailing) => (
            <Row
              key={mailing.id}
              title={mailing.subject}
              tag={<MailingChip status={mailing.status} />}
              note={
                <>
                  {joinFacts(
                    `@${mailing.username}`,
                    mailing.sendAt && formatMoment(mailing.sendAt),
                    ...progressOf(mailing),
                  )}
                  <br />
                  <bdi>{mailing.text.slice(0, 600)}</bdi>
                </>
              }
            >
              {isUnderWay(mailing) && (
                <ConfirmRemoval
                  verb={t('Call Off')}
                  name={mailing.subject}
                  consequence={t('Whatever has not left is not sent.')}
                  done={t('Mailing called off')}
                  onRemove={() => stop(mailing.id).unwrap()}
                />
              )}
            </Row>
          )}
        </PagedList>
      </Panel>
    </>
  );
}

function RecordsCheck() {
  const [check, { data: verdicts }] = endpoints.useMailConsoleCheckMutation();
  const checking = useSubmit<void>(() => check().unwrap(), t('The check failed. Please try again.'));
  return (
    <Panel
      title={t('Will mail arrive?')}
      description={t("Receivers judge it by its domain's SPF, DKIM and DMARC records.")}
      actions={<ActionButton label={t('Check the Records')} action={checking} />}
    >
      {checking.error && <Alert type="error" showIcon title={checking.error} />}
      {verdicts?.map(({ record, isFine, message }) => (
        <Alert
          key={record}
          className="as-typed"
          type={isFine ? 'success' : 'warning'}
          showIcon
          title={record}
          description={message}
        />
      ))}
    </Panel>
  );
}
