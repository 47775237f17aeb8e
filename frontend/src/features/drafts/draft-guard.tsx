import { type ReactNode, useEffect } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import { failureOf } from '../../lib/failure';
import { IS_ON_DRAFT, loadUrl } from '../../lib/page-address';
import { Waiting } from '../../lib/ui/layout';
import { usePage } from '../page/use-page';
import { announceEnd, DRAFT_SCREENS, liveUrl } from './draft-mode';

const GONE = { title: 'You are back on your live page', description: 'The draft has been published or discarded.' };

/** Long enough for this tab's own action to end first, with words of its own. */
const LEAVE_AFTER_MS = 1000;

/** Goes back to the live page when the draft is gone, or the screen is not one for a draft. */
export function DraftGuard({ children }: { children: ReactNode }) {
  const { pathname, search, hash } = useLocation();
  const isGone = failureOf(usePage().error).code === 'draft_not_found';
  const elsewhere =
    IS_ON_DRAFT && !DRAFT_SCREENS.some((path) => matchPath(path, pathname)) && liveUrl(pathname + search + hash);
  useEffect(() => {
    if (elsewhere) return loadUrl(elsewhere);
    if (!isGone) return;
    const timer = setTimeout(() => announceEnd(GONE), LEAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [elsewhere, isGone]);
  return elsewhere ? <Waiting text="Loading..." /> : children;
}
