import { EDITOR_SCREENS } from '@domain/api/screens';
import { store } from './app/store';
import { endpoints } from './lib/endpoints';
import { startSession } from './lib/session-renewal';

// Apart from React, so that these requests are under way while the screens' code is still arriving.
void store.dispatch(startSession()).then(() => {
  if (!store.getState().session.pageId || !EDITOR_SCREENS.some((path) => location.pathname.endsWith(path))) return;
  store.dispatch(endpoints.util.prefetch('myPagesList', undefined, {}));
  store.dispatch(endpoints.util.prefetch('pageGet', undefined, {}));
});
