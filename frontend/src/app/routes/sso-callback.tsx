import { Alert, Button } from 'antd';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { AuthCard } from '@frontend/features/auth/auth-card';
import { pendingSso } from '@frontend/features/auth/sso';
import { useEnter, useOnceReady, WELCOME_BACK } from '@frontend/features/auth/use-enter';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { loadUrl } from '@frontend/lib/page-address';
import type { Toast } from '@frontend/lib/toast/toast';
import { Waiting } from '@frontend/lib/ui/layout';
import { useSubmit } from '@frontend/lib/use-submit';

const WORDS = {
  signIn: { failed: t('Login Failed'), done: WELCOME_BACK },
  link: { failed: t('Not Linked'), done: { title: t('Linked'), description: t('You can now sign in with it.') } },
  reauthenticate: {
    failed: t('Not Confirmed'),
    done: { title: t('Confirmed'), description: t('You can make your change now.') },
  },
};

/** Where a provider's answer arrives. A failure to link or confirm leaves the session as it is. */
export default function SsoCallbackScreen() {
  const enter = useEnter();
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const [{ purpose, returnTo }] = useState(pendingSso);
  const [finish] = endpoints.useExternalSignInFinishMutation();
  const [link] = endpoints.useIdentitiesLinkMutation();
  const [reauthenticate] = endpoints.useReauthenticateMutation();
  const { failed, done } = WORDS[purpose];

  const { submit, error } = useSubmit<void>(async () => {
    const sso = { provider: fragment.get('provider') ?? '', query: fragment.get('query') ?? '' };
    // This screen must not come back meanwhile, so the promise stays open until the next one loads.
    const onward = (greeting: Toast) => new Promise(() => loadUrl(returnTo, greeting));
    if (purpose === 'signIn') return enter(finish(sso).unwrap(), { onward });
    await (purpose === 'link' ? link : reauthenticate)({ sso }).unwrap();
    await onward(done);
  }, t('That did not work. Please try again.'));
  useOnceReady(submit);

  if (!error) return <Waiting text={t('One moment...')} />;
  return (
    <AuthCard title={failed}>
      <Alert type="error" showIcon title={error} />
      <Button type="primary" size="large" href={returnTo}>
        {t('Go Back')}
      </Button>
    </AuthCard>
  );
}
