import type { HistoryPage } from '../../../../domain/api/history';
import type { PageView } from '../../../../domain/api/page';
import { api, reasonFor } from '../../lib/api';
import { useAppDispatch } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast/toast';

export const historyApi = api.injectEndpoints({
  endpoints: (build) => ({
    history: build.infiniteQuery<HistoryPage, void, number | null>({
      query: ({ pageParam }) => ({ url: 'history', params: { before: pageParam ?? undefined } }),
      infiniteQueryOptions: { initialPageParam: null, getNextPageParam: ({ nextBefore }) => nextBefore },
      providesTags: ['Page'],
    }),
    pastPage: build.query<PageView, number>({ query: (version) => ({ url: `history/${version}` }) }),
    restoreVersion: build.mutation<PageView, number>({
      query: (version) => ({ method: 'POST', url: 'history/restore', body: { version } }),
      invalidatesTags: ['Page'],
    }),
  }),
});

/** Gives the function that restores a version. Its toast offers to go back to `undoTo`. */
export function useRestore() {
  const dispatch = useAppDispatch();
  return async function restore(version: number, undoTo?: number): Promise<void> {
    const { data, error } = await dispatch(historyApi.endpoints.restoreVersion.initiate(version, { track: false }));
    if (error) return toastFailure('Restore Failed', reasonFor(error) ?? 'Your page is unchanged. Please try again.');
    if (undoTo === undefined) return toast({ title: 'Change undone' });
    if (data.version === undoTo)
      return toast({ title: 'Nothing to restore', description: 'Your page already looks like that.' });
    toast({ title: `Version ${version} restored`, action: { label: 'Undo', run: () => void restore(undoTo) } });
  };
}
