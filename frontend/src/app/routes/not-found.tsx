import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { Notice } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';

export default function NotFound() {
  const { pathname } = useLocation();
  useEffect(() => console.warn('No screen has the path', pathname), [pathname]);
  const home = (
    <LinkButton type="primary" to={SCREENS.landing}>
      Return to Home
    </LinkButton>
  );
  return <Notice title="404" description="Oops! Page not found" actions={home} />;
}
