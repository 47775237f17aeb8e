import { useMemo } from 'react';
import { useSelector } from 'react-redux';
import { useSession } from '../../lib/session';
import { pageApi } from './page-api';
import type { PendingEdit } from './pending-edits';
import { predict } from './predict';

/** The server's page with the pending edits on top. Rolling one back is just leaving it out. */
export function usePage() {
  const { user } = useSession();
  const { currentData: saved, error, refetch } = pageApi.usePageQuery(undefined, { skip: !user });
  const edits = useSelector((state: { pendingEdits: PendingEdit[] }) => state.pendingEdits);
  const page = useMemo(() => saved && edits.reduce((view, { edit }) => predict(view, edit), saved), [saved, edits]);
  return { page, error, refetch };
}
