import { CHOSEN_PAGE, ON_DRAFT } from '@domain/api/screens';
import { BASE_PATH } from './base-path';
import { type Toast, toastAfterLoad } from './toast/toast';

/** The page that the URL names. It never changes: switching pages is a full load, so no state leaks between them. */
export const ADDRESSED_PAGE_ID = CHOSEN_PAGE.exec(location.pathname.slice(BASE_PATH.length))?.[1];

/** Whether the editing screens work on the page's draft. That never changes either. */
export const IS_ON_DRAFT = ON_DRAFT.test(location.pathname.slice(BASE_PATH.length).replace(CHOSEN_PAGE, ''));

let hasDraftGoneLive = false;

/** Whether requests go to the draft. Once that has gone live under an open form, they go to the live page. */
export const isEditingDraft = () => IS_ON_DRAFT && !hasDraftGoneLive;

export function followDraftLive(): void {
  hasDraftGoneLive = true;
}

/** A screen's path in the present mode. */
export const inThisMode = (path: string) => (IS_ON_DRAFT ? `/draft${path}` : path);

/** Without `pageId`, the URL opens the account's first page. */
export const urlOf = (path: string, pageId?: string) => `${BASE_PATH}${pageId ? `/p/${pageId}` : ''}${path}`;

/** Replaces the history entry, as Back should not return to a finished form or a deleted page. */
export function loadUrl(url: string, greeting?: Toast): void {
  if (greeting) toastAfterLoad(greeting);
  location.replace(url);
}
