import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { Notice } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';

export default function NotFound() {
  const { pathname } = useLocation();
  // eslint-disable-next-line linkfold/no-bare-text -- for the console
  useEffect(() => console.warn('No screen has the path', pathname), [pathname]);
  const home = (
    <LinkButton type="primary" to={SCREENS.landing}>
      {t('Return to Home')}
    </LinkButton>
  );
  return <Notice title="404" description={t('Oops! Page not found')} actions={home} />;
}
