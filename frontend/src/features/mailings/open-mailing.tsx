import { skipToken } from '@reduxjs/toolkit/query';
import { Alert, Button } from 'antd';
import { type ComponentProps, useState } from 'react';
import type { Mailing, MailingFields } from '@domain/api/mailings';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { MailingEditor } from './mailing-editor';

/** It keeps the sender's details from the last mailing that was sent. */
function blankAfter(mailings: Mailing[]): MailingFields {
  const lastSent = mailings.find(({ status, isForRelease }) => status !== 'draft' && !isForRelease);
  const { legalLine = '', allowsReplies = false } = lastSent ?? {};
  return { subject: '', text: '', blockIds: [], formId: null, legalLine, allowsReplies };
}

/** Loads what the editor starts from: a draft, a mailing to copy, or neither. */
export function OpenMailing(props: Omit<ComponentProps<typeof MailingEditor>, 'start'>) {
  // A new mailing gets an id when it is saved, which must not load it again.
  const [sourceId] = useState(props.draftId ?? props.copyId);
  const source = endpoints.useMailingsShowQuery(sourceId ?? skipToken);
  const latest = endpoints.useMailingsListQuery(sourceId ? skipToken : '0');
  const start = source.data ?? (latest.data && blankAfter(latest.data.items));
  if (start) return <MailingEditor {...props} start={start} />;
  const { error, refetch } = sourceId ? source : latest;
  if (error && failureOf(error).statusCode === 404) {
    const back = <Button onClick={props.onClose}>{t('Back')}</Button>;
    return <Alert type="info" showIcon title={failureOf(error).message} action={back} />;
  }
  return <NotLoaded error={error} title={t('Failed to load your mailings')} onRetry={refetch} />;
}
