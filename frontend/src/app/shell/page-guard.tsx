import { Outlet, useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { mayOpen } from '@frontend/features/my-pages/screen-access';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { t } from '@frontend/lib/language';
import { later } from '@frontend/lib/ui/later';
import { Notice } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';

const NoPage = later(async () => (await import('@frontend/features/my-pages/no-page')).NoPage);

/** Shows a page's screen only while the account is a member whose role can use it. */
export default function PageGuard() {
  const { current } = useMyPages();
  const { pathname } = useLocation();
  if (!current) return <NoPage />;
  if (mayOpen(current.role, pathname)) return <Outlet />;
  return (
    <Notice
      title={t('You cannot edit this page')}
      description={t('As an analyst you can see its statistics and history. An owner can make you an editor.')}
      actions={
        <>
          <LinkButton type="primary" to={SCREENS.analytics}>
            {t('Open Analytics')}
          </LinkButton>
          <LinkButton to={SCREENS.team}>{t('See the Team')}</LinkButton>
        </>
      }
    />
  );
}
