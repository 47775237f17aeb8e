import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { MailedLink } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { ifAlreadyDone } from '@frontend/lib/failure';
import type { Toast } from '@frontend/lib/toast/toast';
import { useSubmit } from '@frontend/lib/use-submit';
import { useEnterDashboard, useOnceReady } from './use-enter';

export const useLinkToken = () => new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';

/** Checks a confirmation or reset link, and uses it at once if it needs no password. Otherwise it gives `link`. */
export function useMailedLink(kind: 'confirm' | 'reset', greeting: Toast, fallback: string) {
  const enterDashboard = useEnterDashboard(greeting);
  const token = useLinkToken();

  const [link, setLink] = useState<MailedLink>();
  const [checkLink] = endpoints.useRecoveryCheckLinkMutation();
  const [confirm] = endpoints.useRecoveryConfirmMutation();
  const [reset] = endpoints.useRecoveryResetMutation();
  const [login] = endpoints.useAuthLoginMutation();

  async function choosePassword(password: string, keep: string[]): Promise<void> {
    const signIn = () => login({ email: link?.email ?? '', password }).unwrap();
    const request = (kind === 'reset' ? reset : confirm)({ token, password, keep });
    await enterDashboard(request.unwrap().catch(ifAlreadyDone(['link_expired'], signIn)));
  }

  const opening = useSubmit<void>(async () => {
    const checked = await checkLink({ kind, token }).unwrap();
    if (checked.needsPassword) setLink(checked);
    else await enterDashboard(confirm({ token }).unwrap());
  }, fallback);

  useOnceReady(opening.submit);

  return { link, opening, choosePassword };
}
