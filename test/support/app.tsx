// For files that run in dom-environment.mjs.
import { act, cleanup } from '@testing-library/react';
import { Provider } from 'react-redux';
import { store } from '@frontend/app/store';
import { signedIn, signedOut } from '@frontend/lib/session';

interface SentRequest {
  method: string;
  /** Below /api, with its query. */
  path: string;
  headers: Record<string, string>;
  body?;
}

export const refusal = (statusCode, code, message = 'Refused') =>
  Response.json({ statusCode, code, message }, { status: statusCode });

export const accessToken = (id = 'first') => `${id}.${btoa(JSON.stringify({ iat: 0, exp: 900 }))}.`;

/**
 * The app's own store, signed in afresh for each test, on a scripted network. A test sets `answer`, which gives
 * a body or a Response, or throws as a failed `fetch` does. Pass `wrapper` to `render` or `renderHook`.
 */
export function useApp() {
  const app = {
    store,
    user: { id: 'account', pageId: 'page', username: 'mira', displayName: 'Mira Sample' },
    sent: [] as SentRequest[],
    answer: undefined as (request: SentRequest) => unknown,
    isOnline: true,
    wrapper: ({ children }) => <Provider store={store}>{children}</Provider>,
  };

  beforeEach(() => {
    Object.assign(app, { sent: [], answer: () => ({}), isOnline: true });
    Object.defineProperty(navigator, 'onLine', { configurable: true, get: () => app.isOnline });
    window.fetch = async (input, init) => {
      if (!app.isOnline) throw new TypeError('Failed to fetch');
      const request = input instanceof Request ? input : new Request(input, init);
      const text = await request.text();
      const sent = {
        method: request.method,
        path: request.url.slice(`${location.origin}/api`.length),
        headers: Object.fromEntries(request.headers),
        body: text && request.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text || undefined,
      };
      app.sent.push(sent);
      const answer = await app.answer(sent);
      return answer instanceof Response ? answer : Response.json(answer ?? null);
    };
    store.dispatch(signedIn({ accessToken: accessToken(), user: app.user as never }));
  });

  afterEach(async () => {
    cleanup();
    await act(async () => void store.dispatch(signedOut()));
  });

  return app;
}
