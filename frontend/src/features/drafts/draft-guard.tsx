import { type ReactNode, useEffect, useState } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import { DRAFT_HEADER, type PageView } from '@domain/api/page';
import { remedies } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { followDraftLive, IS_ON_DRAFT, loadUrl } from '@frontend/lib/page-address';
import { useAppDispatch } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { Waiting } from '@frontend/lib/ui/layout';
import { hasUnsavedWork } from '@frontend/lib/unsaved/store';
import { usePage } from '../page/use-page';
import { announceEnd, DRAFT_SCREENS, liveUrl } from './draft-mode';

const BACK = t('You are back on your live page');
const DISCARDED = { title: BACK, description: t('The draft has been discarded.') };
const PUBLISHED = { title: BACK, description: t('The draft has been published.') };
const SAVED_LIVE = {
  title: BACK,
  description: t('The draft has been published, and what you saved since is live too.'),
};
const GONE_LIVE = { title: t('Your draft has gone live'), description: t('What you save now changes your live page.') };

/** Lets a publish or discard from this tab finish first, and show its own toast. */
const LEAVE_AFTER_MS = 1000;

const isFormOpen = () => hasUnsavedWork() || document.querySelector('[role=dialog] form') !== null;

/** Goes back to the live page when the draft is gone and no form is open, or the screen is not one for a draft. */
export function DraftGuard({ children }: { children: ReactNode }) {
  const { pathname, search, hash } = useLocation();
  const { page, error } = usePage();
  const liveSince = useLiveSince();
  const isDiscarded = failureOf(error).code === 'draft_not_found';
  const version = page?.version ?? 0;
  const elsewhere =
    IS_ON_DRAFT && !DRAFT_SCREENS.some((path) => matchPath(path, pathname)) && liveUrl(pathname + search + hash);

  useEffect(() => {
    if (elsewhere) return loadUrl(elsewhere);
    if (!isDiscarded && liveSince === undefined) return;
    const words = liveSince === undefined ? DISCARDED : version > liveSince ? SAVED_LIVE : PUBLISHED;
    const timer = setTimeout(() => {
      if (!isFormOpen()) announceEnd(words);
      else if (words === PUBLISHED) toast(GONE_LIVE);
    }, LEAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [elsewhere, isDiscarded, liveSince, version, pathname]);
  return elsewhere ? <Waiting text={t('Loading...')} /> : children;
}

// A mutation only so that its answer is never cached.
const { livePage } = endpoints.injectEndpoints({
  endpoints: (build) => ({
    livePage: build.mutation<PageView, void>({ query: () => ({ url: 'page', headers: { [DRAFT_HEADER]: 'false' } }) }),
  }),
}).endpoints;

/**
 * The page's version when this tab learnt that its draft was published. From then on its requests go to the live page,
 * the refused one included. What was meant for a discarded draft never does.
 */
function useLiveSince(): number | undefined {
  const dispatch = useAppDispatch();
  const [liveSince, setLiveSince] = useState<number>();
  useEffect(() => {
    if (!IS_ON_DRAFT) return;
    remedies.set('draft_not_found', async () => {
      const { data: live } = await dispatch(livePage.initiate(undefined, { track: false }));
      if (!live?.wasDraftPublished || live.draft) return undefined;
      followDraftLive();
      setLiveSince((earlier) => earlier ?? live.version);
      return {};
    });
    return () => void remedies.delete('draft_not_found');
  }, [dispatch]);
  return liveSince;
}
