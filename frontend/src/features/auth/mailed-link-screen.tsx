import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { t } from '@frontend/lib/language';
import type { Toast } from '@frontend/lib/toast/toast';
import { Waiting } from '@frontend/lib/ui/layout';
import { AuthCard } from './auth-card';
import { ChoosePasswordForm } from './choose-password-form';
import type { PasswordLabels } from './fields';
import { useLinkToken, useMailedLink } from './use-mailed-link';

interface Props {
  kind: 'confirm' | 'reset';
  words: { title: string; waiting: string; failure: string; passwordLabels: PasswordLabels; greeting: Toast };
  /** Goes above the form. */
  explain: (email: string) => ReactNode;
  /** For a link that has expired or was used. */
  whenExpired: ReactNode;
}

/** Keyed by token, so that opening another link in the same tab resets the state. */
export function MailedLinkScreen(props: Props) {
  return <Steps key={useLinkToken()} {...props} />;
}

function Steps({ kind, words, explain, whenExpired }: Props) {
  const { link, opening, choosePassword } = useMailedLink(kind, words.greeting, words.failure);
  if (link) {
    return (
      <AuthCard title={words.title}>
        <p>{explain(link.email)}</p>
        <ChoosePasswordForm
          link={link}
          labels={words.passwordLabels}
          onChoose={choosePassword}
          whenExpired={whenExpired}
        />
      </AuthCard>
    );
  }
  if (!opening.error) return <Waiting text={words.waiting} />;
  return (
    <AuthCard title={words.title}>
      <Alert type="error" showIcon title={opening.error} />
      {opening.errorCode === 'link_expired' ? (
        whenExpired
      ) : (
        <Button type="primary" size="large" onClick={() => opening.submit()}>
          {t('Try Again')}
        </Button>
      )}
    </AuthCard>
  );
}
