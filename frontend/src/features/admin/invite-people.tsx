import { Alert, Button } from 'antd';
import { useState } from 'react';
import type { InvitedPerson } from '@domain/api/community';
import { endpoints } from '@frontend/lib/endpoints';
import { deviceTimeZone } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ChooseFile } from '@frontend/lib/ui/choose-file';
import { Copyable } from '@frontend/lib/ui/copyable';
import { Dialog } from '@frontend/lib/ui/dialog';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { Chip } from '@frontend/lib/ui/layout';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';

export function InvitePeopleButton() {
  return (
    <DialogButton label={t('Invite from a CSV')}>
      {(close) => (
        <Dialog title={t('Invite from a CSV')} mask={{ closable: false }} keyboard={false} onClose={close}>
          <InvitePeople />
        </Dialog>
      )}
    </DialogButton>
  );
}

/** Choosing a file only previews it. */
function InvitePeople() {
  const [send] = endpoints.useCommunityInvitePeopleMutation();
  const [result, setResult] = useState<{ file: File; people: InvitedPerson[]; isSent: boolean }>();
  const { submit, isSubmitting, error } = useSubmit(async ({ file, isSent }: { file: File; isSent: boolean }) => {
    if (!isSent) setResult(undefined);
    const people = await send({ body: file, apply: isSent ? 'true' : 'false', timeZone: deviceTimeZone() }).unwrap();
    setResult({ file, people, isSent });
  }, t('The import failed. Please try again: nothing is ever added twice.'));

  const { people = [], isSent } = result ?? {};
  const count = people.filter(({ outcome }) => outcome === 'invited').length;
  const links = people.flatMap(({ email, link }) => (link ? [`${email}\t${link}`] : []));
  return (
    <div className="stack">
      <p className="muted">
        {t(
          'Name its columns email, username and name. Only the first is needed. Each person gets an account, and a draft page under their username.',
        )}
      </p>
      <div>
        <ChooseFile
          label={t('Choose a File')}
          isBusy={isSubmitting}
          onChoose={(file) => submit({ file, isSent: false })}
        />
      </div>
      {error && <Alert type="error" showIcon title={error} />}
      {isSent && (
        <Alert
          type="success"
          showIcon
          title={t('{count, plural, one {# person} other {# people}} invited', { count })}
        />
      )}
      {links.length > 0 && (
        <>
          <p>{t('This site sends no mail, so pass on these links yourself. They are shown only now.')}</p>
          <Copyable label={t('Links')} text={links.join('\n')} />
        </>
      )}
      {result && !isSent && count > 0 && (
        <Button type="primary" loading={isSubmitting} onClick={() => submit({ ...result, isSent: true })}>
          {t('Invite {count, plural, one {# Person} other {# People}}', { count })}
        </Button>
      )}
      <Rows label={t('People')}>
        {people.map(({ line, email, username, displayName, outcome, reason }) => (
          <Row
            key={line}
            title={email}
            tag={outcome !== 'invited' && <Chip tone="accent">{t('Line {line} is left out', { line })}</Chip>}
            note={
              outcome === 'invited' ? (
                <>
                  <bdi>{`${displayName} · @${username}`}</bdi>
                  {reason && ` · ${reason}`}
                </>
              ) : (
                (reason ?? t('Has an account already'))
              )
            }
          />
        ))}
      </Rows>
    </div>
  );
}
