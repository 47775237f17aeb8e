import type { ButtonProps } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { useSession } from '@frontend/lib/session';
import { SIGNUPS_OPEN } from '@frontend/lib/signups';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { SIGN_UP } from '../auth/auth-state';

export function StartButton(props: Pick<ButtonProps, 'children' | 'size' | 'className'>) {
  const { user } = useSession();
  if (!user && !SIGNUPS_OPEN) return null;
  return <LinkButton type="primary" to={user ? SCREENS.dashboard : SCREENS.auth} state={SIGN_UP} {...props} />;
}
