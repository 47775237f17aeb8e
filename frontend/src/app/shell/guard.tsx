import { useState } from 'react';
import { useStore } from 'react-redux';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { AuthenticationError } from '@frontend/features/auth/authentication-error';
import { DraftGuard } from '@frontend/features/drafts/draft-guard';
import { WithMyPages } from '@frontend/features/my-pages/with-my-pages';
import type { PendingEdit } from '@frontend/features/page/pending-edits';
import { useLiveUpdates } from '@frontend/features/page/use-live-updates';
import { Reauthentication } from '@frontend/features/security/reauthentication';
import { useAccountLanguage } from '@frontend/features/site/language-select';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Waiting } from '@frontend/lib/ui/layout';
import { hasUnstored } from '@frontend/lib/unsaved/store';
import { useCloseWarning } from '@frontend/lib/unsaved/use-close-warning';

export default function Guard() {
  const { status, user } = useSession();
  const { pathname, search, hash } = useLocation();
  const store = useStore<{ pendingEdits: PendingEdit[] }>();
  useLiveUpdates();
  useAccountLanguage();
  useCloseWarning(() => hasUnstored() || store.getState().pendingEdits.length > 0);
  // Navigation is a transition, so this can still render after sign-out. It must then go home, not to sign-in.
  const [hasLeft, setLeft] = useState(false);
  if (user && hasLeft !== (status === 'leaving')) setLeft(status === 'leaving');

  if (status === 'failed') return <AuthenticationError />;
  if (status === 'checking') {
    return <Waiting text={pathname === SCREENS.preview ? t('Loading preview...') : t('Checking authentication...')} />;
  }
  // Keyed, so that a form begun under one account is never saved to another.
  if (user) {
    return (
      <WithMyPages key={user.id}>
        <DraftGuard>
          <Outlet />
        </DraftGuard>
        <Reauthentication />
      </WithMyPages>
    );
  }

  if (hasLeft) return <Navigate to={SCREENS.landing} replace />;
  const redirect = encodeURIComponent(pathname + search).replaceAll('%2F', '/');
  return <Navigate to={`${SCREENS.auth}?redirect=${redirect}`} state={{ from: pathname + search + hash }} replace />;
}
