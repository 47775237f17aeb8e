import { CHOSEN_PAGE } from '../../../domain/api/screens';
import { BASE_PATH } from './base-path';
import { toastAfterLoad, type Toast } from './toast/toast';

/** The page that the URL names. It never changes: switching pages is a full load, so no state leaks between them. */
export const ADDRESSED_PAGE_ID = CHOSEN_PAGE.exec(location.pathname.slice(BASE_PATH.length))?.[1];

/** Without `pageId`, the URL opens the account's first page. */
export const urlOf = (path: string, pageId?: string) => `${BASE_PATH}${pageId ? `/p/${pageId}` : ''}${path}`;

/** Replaces the history entry, as Back should not return to a finished form or a deleted page. */
export function loadUrl(url: string, greeting?: Toast): void {
  if (greeting) toastAfterLoad(greeting);
  location.replace(url);
}
