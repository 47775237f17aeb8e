import { Link, useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { SIGN_UP, type AuthState } from '@frontend/features/auth/auth-state';
import { t } from '@frontend/lib/language';
import { SIGNUPS_OPEN } from '@frontend/lib/signups';
import { Chip } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { type Place, useOffered } from './places';

/** Signing in from an invitation leads back to it. */
function useReturnTo(): AuthState | undefined {
  const { pathname, hash } = useLocation();
  return pathname === SCREENS.invitation ? { from: pathname + hash } : undefined;
}

export function PlaceLinks({ places, hasIcons }: { places: Place[]; hasIcons?: boolean }) {
  const returnTo = useReturnTo();
  return useOffered(places).map(({ to, label, Icon, badge, notice, isCurrent }) => (
    <Link key={to} to={to} state={returnTo} aria-current={isCurrent ? 'page' : undefined}>
      {hasIcons && Icon && <Icon aria-hidden />}
      {label} {notice && <Chip tone="accent">{notice}</Chip>}
      {badge && (
        <span aria-hidden>
          <Chip tone="accent">{badge}</Chip>
        </span>
      )}
    </Link>
  ));
}

export function GetStarted() {
  const returnTo = useReturnTo();
  if (!SIGNUPS_OPEN) return null;
  return (
    <LinkButton type="primary" to={SCREENS.auth} state={{ ...SIGN_UP, ...returnTo }}>
      {t('Get Started')}
    </LinkButton>
  );
}
