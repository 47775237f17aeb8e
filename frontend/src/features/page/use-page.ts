import { createSelector } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { endpoints } from '@frontend/lib/endpoints';
import { useSession } from '@frontend/lib/session';
import { useMyPages } from '../my-pages/use-my-pages';
import type { PendingEdit } from './pending-edits';
import { predict } from './predict';

const selectQuery = endpoints.endpoints.pageGet.select();

export type StateWithPage = Parameters<typeof selectQuery>[0] & { pendingEdits: PendingEdit[] };

/** The server's page with the pending edits on top. Rolling one back is just leaving it out. */
export const selectPage = createSelector(
  [(state: StateWithPage) => selectQuery(state).data, (state: StateWithPage) => state.pendingEdits],
  (saved, edits) => saved && edits.reduce((view, { edit }) => predict(view, edit), saved),
);

export function usePage() {
  const { pageId } = useSession();
  const { isLoaded, current } = useMyPages();
  const skip = !pageId || (isLoaded && !current);
  const { error, refetch } = endpoints.usePageGetQuery(undefined, { skip });
  const page = useSelector(selectPage);
  return { page: skip ? undefined : page, error, refetch };
}
