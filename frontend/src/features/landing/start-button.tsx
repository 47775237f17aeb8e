import type { ButtonProps } from 'antd';
import { SCREENS } from '../../../../domain/api/screens';
import { useSession } from '../../lib/session';
import { LinkButton } from '../../lib/ui/link-button';
import { SIGN_UP } from '../auth/auth-state';

export function StartButton(props: Pick<ButtonProps, 'children' | 'size' | 'className'>) {
  const { user } = useSession();
  return <LinkButton type="primary" to={user ? SCREENS.dashboard : SCREENS.auth} state={SIGN_UP} {...props} />;
}
