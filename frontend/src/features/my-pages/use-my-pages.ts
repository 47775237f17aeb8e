import { roleAllows, type Permission } from '@domain/access/roles';
import { LIMITS } from '@domain/limits';
import { endpoints } from '@frontend/lib/endpoints';
import { urlOf } from '@frontend/lib/page-address';
import { useSession } from '@frontend/lib/session';

export function useMyPages() {
  const { user, pageId } = useSession();
  const { currentData, error, refetch } = endpoints.useMyPagesListQuery(undefined, { skip: !user });
  const pages = currentData ?? [];
  return {
    pages,
    /** This tab's page. Absent if there is none, or the account is not a member of it. */
    current: pages.find(({ id }) => id === pageId),
    /** The account has one page and owns it, so the app need not tell the two apart. */
    isPersonal: pages.length === 1 && pages[0]?.id === pageId && pages[0]?.ownRole === 'owner',
    mayCreate: Boolean(user?.mayCreatePages) && pages.filter(({ ownRole }) => ownRole).length < LIMITS.pages,
    isLoaded: currentData !== undefined,
    error,
    refetch,
  };
}

export function useCan(permission: Permission): boolean {
  const { current } = useMyPages();
  return current !== undefined && roleAllows(current.role, permission);
}

/** For a note or a shared report, of which an analyst changes only their own. */
export function useCanChange({ authorId }: { authorId?: string }): boolean {
  const { user } = useSession();
  return useCan('edit') || authorId === user?.id;
}

export const useHasTeam = () => (useMyPages().current?.memberCount ?? 1) > 1;

/** URLs that open a page. They name it only if the account has another, so one page never shows its id. */
export function usePageUrls() {
  const { pages } = useMyPages();
  return {
    urlOnPage: (pageId: string, path: string) =>
      urlOf(path, pages.some(({ id }) => id !== pageId) ? pageId : undefined),
    /** For when `pageId` has been deleted or left. */
    urlWithoutPage: (pageId: string, path: string) => {
      const [first, second] = pages.filter(({ id }) => id !== pageId);
      return urlOf(path, second && first?.id);
    },
  };
}
