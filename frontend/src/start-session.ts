import { EDITOR_SCREENS } from '@domain/api/screens';
import { store } from './app/store';
import { endpoints } from './lib/endpoints';
import type { Thunk } from './lib/session';
import { startSession } from './lib/session-renewal';

const start: Thunk<Promise<void>> = async (dispatch, getState) => {
  await dispatch(startSession());
  if (!getState().session.pageId || !EDITOR_SCREENS.some((path) => location.pathname.endsWith(path))) return;
  void store.dispatch(endpoints.util.prefetch('myPagesList', undefined, {}));
  void store.dispatch(endpoints.util.prefetch('pageGet', undefined, {}));
};

// Apart from React, so that these requests are under way while the screens' code is still arriving.
void store.dispatch(start);
