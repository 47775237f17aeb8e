import { useEffect } from 'react';
import { useAppDispatch, useSession } from '@frontend/lib/session';

/** Follows the server's changes for as long as someone is signed in. No screen waits for the socket's code. */
export function useLiveUpdates(): void {
  const dispatch = useAppDispatch();
  const { user, status, pageId } = useSession();
  const userId = status === 'ready' ? user?.id : undefined;

  useEffect(() => {
    if (!userId) return;
    const following = import('./live-updates').then(({ followChanges }) => followChanges(dispatch, pageId));
    return () => void following.then((stop) => stop());
  }, [dispatch, userId, pageId]);
}
