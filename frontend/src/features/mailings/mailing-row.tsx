import { Button } from 'antd';
import type { Mailing } from '@domain/api/mailings';
import { SCREENS } from '@domain/api/screens';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment, joinFacts } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { Row } from '@frontend/lib/ui/rows';
import { isUnderWay, MailingChip, progressOf } from './mailing-status';

const STOPPED_BY = {
  operator: t('Stopped by whoever runs this site'),
  page: t('Stopped, as your page was not public'),
  release: t('Stopped, as its release was postponed, hidden or deleted'),
  restore: t('Stopped when this site was restored from a backup. It may have gone out since that was made.'),
};

interface Props {
  mailing: Mailing;
  timeZone: string;
  onOpen: (params: Record<string, string>) => void;
}

export function MailingRow({ mailing, timeZone, onOpen }: Props) {
  const { id, subject, status, sendAt, resumesAt, stoppedBy, campaign } = mailing;
  const [cancel] = endpoints.useMailingsCancelMutation();
  const [remove] = endpoints.useMailingsDeleteMutation();
  const note = joinFacts(
    sendAt && formatMoment(sendAt, timeZone),
    ...progressOf(mailing),
    resumesAt && t('Your daily limit is used up. It goes on {moment}.', { moment: formatMoment(resumesAt, timeZone) }),
    stoppedBy && STOPPED_BY[stoppedBy],
  );
  return (
    <Row title={subject} tag={<MailingChip status={status} />} note={note}>
      {status === 'draft' && <Button onClick={() => onOpen({ edit: id })}>{t('Edit')}</Button>}
      {campaign && (
        <LinkButton to={`${SCREENS.analytics}?${new URLSearchParams({ range: 'all', campaign }).toString()}`}>
          {t('Visits and Clicks')}
        </LinkButton>
      )}
      {campaign && !mailing.isForRelease && (
        <Button onClick={() => onOpen({ edit: 'new', copy: id })}>{t('Use Again')}</Button>
      )}
      {isUnderWay(mailing) ? (
        <ConfirmRemoval
          verb={t('Call Off')}
          name={subject}
          consequence={
            mailing.isForRelease
              ? t('Those who have not been told yet never will be.')
              : t('Whatever has not left is not sent.')
          }
          done={t('Mailing called off')}
          onRemove={() => cancel(id).unwrap()}
        />
      ) : (
        <ConfirmRemoval
          verb={t('Delete')}
          name={subject}
          consequence={t('Its text is erased for good.')}
          done={t('Mailing deleted')}
          onRemove={() => remove(id).unwrap()}
        />
      )}
    </Row>
  );
}
