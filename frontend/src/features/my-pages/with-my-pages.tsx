import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { reasonFor } from '@frontend/lib/api';
import { t } from '@frontend/lib/language';
import { ADDRESSED_PAGE_ID, inThisMode, loadUrl, urlOf } from '@frontend/lib/page-address';
import { useToast } from '@frontend/lib/toast/toast';
import { Waiting } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useMyPages } from './use-my-pages';

/** Holds a screen back until the account's pages and roles are known, so that no forbidden control flashes up. */
export function WithMyPages({ children }: { children: ReactNode }) {
  const { isLoaded, error, refetch } = useMyPages();
  if (isLoaded) return <WithPageInUrl>{children}</WithPageInUrl>;
  if (!error) return <Waiting text={t('Loading...')} />;
  return (
    <div className="container screen">
      <LoadError
        title={t('Error Loading Your Page')}
        description={reasonFor(error) ?? t('Check your connection, and try again.')}
        onRetry={refetch}
      />
    </div>
  );
}

function WithPageInUrl({ children }: { children: ReactNode }) {
  const { pages, current } = useMyPages();
  const { pathname, search, hash } = useLocation();
  const greeting = useToast();
  // Decided once: gaining a second page later must not reload a screen that is in use.
  const [reload] = useState(() =>
    !ADDRESSED_PAGE_ID && current && pages.length > 1
      ? { url: urlOf(inThisMode(pathname + search + hash), current.id), greeting }
      : undefined,
  );
  useEffect(() => reload && loadUrl(reload.url, reload.greeting), [reload]);
  return reload ? <Waiting text={t('Loading...')} /> : children;
}
