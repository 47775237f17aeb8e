import { useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { FailedQuickEdits } from '@frontend/features/blocks/failed-quick-edits';
import { DraftBar } from '@frontend/features/drafts/draft-bar';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { usePage } from '@frontend/features/page/use-page';
import { OperatorNotices } from '@frontend/features/site/operator-notices';
import { SetupWarnings } from '@frontend/features/site/setup-warnings';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { useSession } from '@frontend/lib/session';
import { forgetUndoable, useUndoable } from '@frontend/lib/toast/toast';
import { later } from '@frontend/lib/ui/later';
import { Chip } from '@frontend/lib/ui/layout';
import { Logo } from '@frontend/lib/ui/logo';
import { TitleScope } from '@frontend/lib/use-title';
import { Navigation } from './navigation';
import styles from './shell.module.css';

const PageSwitcher = later(async () => (await import('@frontend/features/my-pages/page-switcher')).PageSwitcher);
const UndoMenu = later(async () => (await import('./undo-menu')).UndoMenu);

export default function Shell() {
  const { user, status } = useSession();
  const { page } = usePage();
  const { pages, isPersonal } = useMyPages();
  const hasSwitcher = pages.length > 0 && !isPersonal;
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const firstPath = useRef<string | undefined>(pathname);

  const undoable = useUndoable();
  useEffect(() => forgetUndoable, [pathname]);

  // A screen reader starts at the new screen, as it would after a page load.
  useEffect(() => {
    if (pathname === firstPath.current) return;
    firstPath.current = undefined;
    main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <>
      <header className={styles.header}>
        <button className={styles.skip} onClick={() => main.current?.focus()}>
          {t('Skip to content')}
        </button>
        <div className={`container ${styles.bar}`} data-switcher={hasSwitcher}>
          <Logo to={user ? SCREENS.dashboard : SCREENS.landing} />
          {hasSwitcher && <PageSwitcher />}
          {IS_ON_DRAFT && <Chip tone="accent">{t('Draft')}</Chip>}
          {undoable.length > 0 && <UndoMenu undoable={undoable} />}
          {status !== 'checking' && <Navigation />}
        </div>
      </header>
      <FailedQuickEdits />
      {page?.isSample && <p className={styles.sample}>{t('Sample account with invented visits')}</p>}
      {page && <DraftBar page={page} />}
      <main ref={main} tabIndex={-1}>
        {user && <SetupWarnings />}
        {page && <OperatorNotices page={page} />}
        <TitleScope.Provider value={pages.length > 1 ? page?.displayName : undefined}>
          <Outlet />
        </TitleScope.Provider>
      </main>
    </>
  );
}
