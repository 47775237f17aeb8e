/** @jest-environment ./test/support/dom-environment.mjs */
import { act, renderHook } from '@testing-library/react';
import { useSelector } from 'react-redux';
import { decide } from '@domain/page/decide';
import { evolve, noPage } from '@domain/page/page';
import { toPageView } from '@domain/page/page-view';
import { endpoints } from '@frontend/lib/endpoints';
import { useToast } from '@frontend/lib/toast/toast';
import { accessToken, refusal, useApp } from '@test/support/app';
import { useEdit } from './use-edit';
import { selectPage } from './use-page';

// What every action of the app does under a lost answer, a late one, a refusal and being offline.
const app = useApp();

const WORDS = { success: { title: 'Saved' }, failure: { title: 'Refused', fallback: 'Not saved.' }, canUndo: true };
const setBio = (bio) => ({ type: 'UpdatePage', changes: { bio } }) as const;
const lost = () => Promise.reject(new TypeError('Failed to fetch'));
const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
const changes = () => app.sent.filter(({ method }) => method !== 'GET');
const keysSent = () => changes().map(({ headers }) => headers['idempotency-key']);

/** The server's side: it applies each action once, and says which it has applied. */
let server, screen;

function serve({ method, path, headers, body }) {
  if (path.startsWith('/history/actions/')) return { isDone: server.done.includes(path.split('/').at(-1)) };
  if (method !== 'GET' && !server.done.includes(headers['idempotency-key'])) {
    server.done.push(headers['idempotency-key']);
    server.page = { ...server.page, bio: body.bio ?? '' };
  }
  return toPageView('page', server.page, { publicUrl: 'http://localhost' });
}

/** Reads get through, and changes go to `handle`. */
const onChange = (handle) => (app.answer = (request) => (request.method === 'GET' ? serve : handle)(request));

async function perform(action = setBio('New')) {
  act(() => void screen.current.perform(action, WORDS));
  await pass(0);
}

async function press(label) {
  expect(screen.current.toast.action.label).toBe(label);
  act(() => screen.current.toast.action.run());
  await pass(0);
}

beforeEach(async () => {
  jest.useFakeTimers();
  const create = { type: 'CreatePage', ownerId: 'account', username: 'mira', displayName: 'Mira', timeZone: 'UTC' };
  const page = decide(noPage, create as never, 0).reduce((state, event) => evolve(state, event, ''), noPage);
  server = { page, done: [] };
  app.answer = serve;
  const useScreen = () => {
    endpoints.usePageGetQuery();
    return { ...useEdit(), toast: useToast(), bio: useSelector(selectPage)?.bio };
  };
  screen = renderHook(useScreen, app).result;
  await pass(50);
});
afterEach(() => jest.useRealTimers());

test('a late answer: the edit shows at once, and the toast only once it is confirmed', async () => {
  const before = screen.current.toast;
  onChange((request) => new Promise((resolve) => setTimeout(() => resolve(serve(request)), 5000)));
  await perform();
  await pass(4900);
  expect([screen.current.bio, screen.current.toast]).toEqual(['New', before]);

  await pass(200);
  expect(screen.current).toMatchObject({ bio: 'New', toast: { title: 'Saved' } });
  expect(changes()).toMatchObject([{ method: 'PATCH', path: '/page', headers: { 'linkfold-page': 'page' } }]);
});

test('actions go one at a time, in order, each under a key of its own', async () => {
  onChange((request) => new Promise((resolve) => setTimeout(() => resolve(serve(request)), 1000)));
  await perform(setBio('First'));
  await perform(setBio('Second'));
  expect([changes().length, screen.current.bio]).toEqual([1, 'Second']);

  await pass(2100);
  expect(changes().map(({ body }) => body.bio)).toEqual(['First', 'Second']);
  expect([server.done.length, screen.current.bio]).toEqual([2, 'Second']);
});

test.each([
  ['a lost answer', (request) => (serve(request), lost())],
  ['a lost request', lost],
  ['a 503', () => refusal(503, 'unavailable')],
  ["a proxy's error page", () => new Response('<h1>Bad Gateway</h1>', { status: 502 })],
])('after %s it is sent again under the same key, and happens once', async (_, fail) => {
  onChange((request) => (changes().length === 1 ? fail(request) : serve(request)));
  await perform();
  await pass(1000);
  expect(keysSent()).toEqual([server.done[0], server.done[0]]);
  expect(screen.current).toMatchObject({ bio: 'New', toast: { title: 'Saved' } });
});

test('an expired token is renewed, and the action keeps its key', async () => {
  onChange((request) => {
    if (request.path === '/auth/resume') return { accessToken: accessToken('second'), user: app.user };
    return request.headers.authorization.includes('second') ? serve(request) : refusal(401, 'unauthenticated');
  });
  await perform();
  await pass(50);
  expect(keysSent()).toEqual([server.done[0], undefined, server.done[0]]);
  expect(screen.current.toast.title).toBe('Saved');
});

describe('when no try is answered, the app asks what happened', () => {
  test('and reports success if it did', async () => {
    onChange((request) => (serve(request), lost()));
    await perform();
    await pass(3000);
    expect(keysSent()).toEqual(Array(4).fill(server.done[0]));
    expect(screen.current).toMatchObject({ bio: 'New', toast: { title: 'Saved' } });
  });

  test('and takes the edit back if it did not', async () => {
    onChange(lost);
    await perform();
    await pass(3000);
    expect(screen.current).toMatchObject({ bio: '', toast: { description: 'Not saved.', action: { label: 'Retry' } } });
  });

  test('and claims neither if it cannot ask, and Retry does not do it twice', async () => {
    app.answer = (request) => (serve(request), lost());
    await perform();
    await pass(3000);
    expect(screen.current.toast.title).toBe('Not Confirmed');

    app.answer = serve;
    await press('Retry');
    await pass(50);
    expect(server.done).toHaveLength(1);
    expect(screen.current).toMatchObject({ bio: 'New', toast: { title: 'Saved' } });
  });
});

test('a refusal of a repeat is no failure if the first try was applied', async () => {
  onChange((request) => (changes().length === 1 ? (serve(request), lost()) : refusal(404, 'link_not_found')));
  await perform();
  await pass(1000);
  expect(screen.current.toast.title).toBe('Saved');
});

test('a refusal takes the edit back and gives its reason, with no second try', async () => {
  onChange(() => refusal(403, 'role_forbids', 'Your role cannot do that'));
  await perform();
  await pass(3000);
  expect(changes()).toHaveLength(1);
  expect(screen.current).toMatchObject({
    bio: '',
    toast: { title: 'Refused', description: 'Your role cannot do that' },
  });
  expect(screen.current.toast.action).toBeUndefined();
});

test('offline, it says so at once, and Retry sends the action, or its Undo', async () => {
  async function failThenRetry(start) {
    app.isOnline = false;
    await start();
    await pass(50);
    expect(screen.current.toast.description).toMatch(/^You are offline/);
    app.isOnline = true;
    await press('Retry');
    await pass(50);
  }

  await failThenRetry(perform);
  expect(screen.current).toMatchObject({ bio: 'New', toast: { title: 'Saved' } });
  await failThenRetry(() => press('Undo'));
  expect(changes()).toMatchObject([{ path: '/page' }, { path: '/history/undo', body: { key: server.done[0] } }]);
  expect(screen.current).toMatchObject({ bio: '', toast: { title: 'Change undone' } });
});

test('a form is told of a failure, and shows it itself', async () => {
  const before = screen.current.toast;
  onChange(() => refusal(409, 'username_taken'));
  let saving;
  act(() => void (saving = screen.current.save(setBio('New')).catch((error) => error)));
  await pass(50);
  expect(await saving).toMatchObject({ code: 'username_taken' });
  expect([screen.current.bio, screen.current.toast]).toEqual(['', before]);
});
