import { Button } from 'antd';
import type { Enquiry, MessageStatus } from '@domain/api/messages';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Chip } from '@frontend/lib/ui/layout';
import { useQuickChange } from '@frontend/lib/use-submit';
import { rowText } from '../analytics/row-names';

/** Mail programs refuse an address of more than about 2,000 characters. */
const MAX_URL_LENGTH = 1800;

function replyUrl({ email, text }: Enquiry): string {
  const to = email.split('@').map(encodeURIComponent).join('@');
  const url = `mailto:${to}?subject=${encodeURIComponent(t('Your message'))}`;
  const body = `\r\n\r\n> ${text.replace(/\r?\n/g, '\r\n> ')}`;
  const quoted = `${url}&body=${encodeURIComponent(body)}`;
  return quoted.length > MAX_URL_LENGTH ? url : quoted;
}

export function MessageCard({ message, timeZone }: { message: Enquiry; timeZone: string }) {
  const { id, email, name, text, answers, status } = message;
  const [mark] = endpoints.useMessagesMarkMutation();
  const [remove] = endpoints.useMessagesDeleteMutation();
  const marking = useQuickChange((next: MessageStatus) => mark({ id, body: { status: next } }).unwrap());
  const markAs = (next: MessageStatus, label: string) => <Button onClick={() => marking.submit(next)}>{label}</Button>;
  return (
    <article className="card stack" aria-label={name || email}>
      <header className="as-typed">
        <strong>
          <bdi>{name || email}</bdi>
        </strong>{' '}
        {status === 'unread' && <Chip tone="accent">{t('message|New')}</Chip>}
        <p className="muted">
          {name && (
            <>
              <bdi dir="ltr">{email}</bdi> ·{' '}
            </>
          )}
          <bdi>{rowText('referrer', message.source)}</bdi> · {formatMoment(message.receivedAt, timeZone)}
        </p>
      </header>
      {answers.map(({ question, answer }, index) => (
        <p key={index} className="as-typed" dir="auto">
          <span className="muted">{question}</span>
          <br />
          {answer}
        </p>
      ))}
      <p className="as-typed" dir="auto">
        {text}
      </p>
      <div className="row">
        {status !== 'spam' && (
          <Button type="primary" href={replyUrl(message)} onClick={() => marking.submit('read')}>
            {t('Reply')}
          </Button>
        )}
        {status === 'unread' && markAs('read', t('Mark as Read'))}
        {status === 'spam' ? markAs('read', t('Not Spam')) : markAs('spam', t('Mark as Spam'))}
        <ConfirmRemoval
          verb={t('Delete')}
          name={name || email}
          consequence={t('The message is erased for good.')}
          done={t('Message deleted')}
          onRemove={() => remove(id).unwrap()}
        />
      </div>
    </article>
  );
}
