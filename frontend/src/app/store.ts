import { combineSlices, configureStore, createListenerMiddleware, isRejectedWithValue } from '@reduxjs/toolkit';
import { assistantSlice } from '../features/assistant/assistant-state';
import { designControlsSlice } from '../features/design/theme-draft';
import { connectionSlice } from '../features/page/connection';
import { pendingEditsSlice } from '../features/page/pending-edits';
import { typedEditSlice } from '../features/page/typed-edit';
import { api, remedies } from '../lib/api';
import { endpoints } from '../lib/endpoints';
import { failureOf } from '../lib/failure';
import { IS_ON_DRAFT } from '../lib/page-address';
import { sessionSlice, signedOut, type SessionState } from '../lib/session';
import { openUnsaved, settleDraftText } from '../lib/unsaved/store';

remedies.set('captcha_required', async () => (await import('../features/auth/captcha')).solveCaptcha());

const listeners = createListenerMiddleware<SessionState>();

// Clear the cache when the account changes, so that the next one never sees its data.
listeners.startListening({
  predicate: (_action, now, before) =>
    before.session.user !== undefined && before.session.user.id !== now.session.user?.id,
  effect: (_action, { dispatch }) => void dispatch(api.util.resetApiState()),
});

// What was typed follows the account and its page.
listeners.startListening({
  predicate: (action, { session: now }, { session: before }) =>
    signedOut.match(action) || now.user?.id !== before.user?.id || now.pageId !== before.pageId,
  effect: (_action, listener) => {
    const { user, pageId } = listener.getState().session;
    openUnsaved(user && { userId: user.id, pageId });
  },
});

// Only at start: a tab that was on the draft when it ended may still have a form open, and loads again afterwards.
listeners.startListening({
  matcher: endpoints.endpoints.pageGet.matchFulfilled,
  effect: ({ payload: page }, listener) => {
    listener.unsubscribe();
    if (!IS_ON_DRAFT && !page.draft) settleDraftText({ wasPublished: page.wasDraftPublished });
  },
});

// The socket normally reports a lost page or a lowered role first, but it may be down.
listeners.startListening({
  predicate: (action) =>
    isRejectedWithValue(action) && ['page_not_found', 'role_forbids'].includes(failureOf(action.payload).code ?? ''),
  effect: (_action, { dispatch }) => void dispatch(api.util.invalidateTags(['myPages'])),
});

export const store = configureStore({
  reducer: combineSlices(
    api,
    sessionSlice,
    pendingEditsSlice,
    typedEditSlice,
    designControlsSlice,
    assistantSlice,
    connectionSlice,
  ),
  middleware: (defaults) => defaults().prepend(listeners.middleware).concat(api.middleware),
});
