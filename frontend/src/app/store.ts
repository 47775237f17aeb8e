import { combineSlices, configureStore, createListenerMiddleware, isRejectedWithValue } from '@reduxjs/toolkit';
import { assistantSlice } from '../features/assistant/assistant-state';
import { themeDraftSlice } from '../features/design/theme-draft';
import { connectionSlice } from '../features/page/connection';
import { pendingEditsSlice } from '../features/page/pending-edits';
import { api } from '../lib/api';
import { failureOf } from '../lib/failure';
import { sessionSlice, type SessionState } from '../lib/session';

const listeners = createListenerMiddleware<SessionState>();

// Clear the cache when the account changes, so that the next one never sees its data.
listeners.startListening({
  predicate: (_action, now, before) =>
    before.session.user !== undefined && before.session.user.id !== now.session.user?.id,
  effect: (_action, { dispatch }) => void dispatch(api.util.resetApiState()),
});

// The socket normally reports a lost page or a lowered role first, but it may be down.
listeners.startListening({
  predicate: (action) =>
    isRejectedWithValue(action) && ['page_not_found', 'role_forbids'].includes(failureOf(action.payload).code ?? ''),
  effect: (_action, { dispatch }) => void dispatch(api.util.invalidateTags(['MyPages'])),
});

export const store = configureStore({
  reducer: combineSlices(api, sessionSlice, pendingEditsSlice, themeDraftSlice, assistantSlice, connectionSlice),
  middleware: (defaults) => defaults().prepend(listeners.middleware).concat(api.middleware),
});
