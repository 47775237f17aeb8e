import { useLocation, useNavigate } from 'react-router-dom';
import type { SignedIn } from '../../../../domain/api/auth';
import { SCREENS } from '../../../../domain/api/screens';
import { signedIn, useAppDispatch } from '../../lib/session';
import { toast, type Toast } from '../../lib/toast/toast';

/** The token in a confirmation or reset link, and the way on from it. */
export function useMailedLink() {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';

  function enter(session: SignedIn, greeting: Toast): void {
    dispatch(signedIn(session));
    toast(greeting);
    void navigate(SCREENS.dashboard, { replace: true });
  }

  return { token, enter };
}
