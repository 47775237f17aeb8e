import { useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { MailedLink, SignedIn } from '../../../../domain/api/auth';
import { SCREENS } from '../../../../domain/api/screens';
import { ifAlreadyDone } from '../../lib/failure';
import { signedIn, useAppDispatch, useSession } from '../../lib/session';
import { toast, type Toast } from '../../lib/toast/toast';
import { useSubmit } from '../../lib/use-submit';
import { authApi } from './auth-api';

export const useLinkToken = () => new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';

/** Checks a confirmation or reset link, and uses it at once if it needs no password. Otherwise it gives `link`. */
export function useMailedLink(kind: 'confirm' | 'reset', greeting: Toast, fallback: string) {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const token = useLinkToken();
  const { status } = useSession();
  const [link, setLink] = useState<MailedLink>();
  const [checkLink] = authApi.useCheckLinkMutation();
  const [confirm] = authApi.useConfirmMutation();
  const [reset] = authApi.useResetMutation();
  const [login] = authApi.useLoginMutation();

  function enter(session: SignedIn): void {
    dispatch(signedIn(session));
    toast(greeting);
    void navigate(SCREENS.dashboard, { replace: true });
  }

  async function choosePassword(password: string): Promise<void> {
    const signIn = () => login({ email: link?.email ?? '', password }).unwrap();
    const request = (kind === 'reset' ? reset : confirm)({ token, password });
    enter(await request.unwrap().catch(ifAlreadyDone(['link_expired'], signIn)));
  }

  const opening = useSubmit<void>(async () => {
    const checked = await checkLink({ kind, token }).unwrap();
    if (checked.needsPassword) setLink(checked);
    else enter(await confirm({ token }).unwrap());
  }, fallback);

  // Wait for the initial session check, or its response could overwrite the new cookie.
  const hasOpened = useRef(false);
  useEffect(() => {
    if (status === 'checking' || hasOpened.current) return;
    hasOpened.current = true;
    opening.submit();
  });

  return { link, opening, choosePassword };
}
