// Keeps an open public page current. Swapping in new HTML runs no script, so it is not a new view.
import { io, type Socket } from 'socket.io-client';
import { socketOptions, type ServerMessages, type SocketAuth } from '../../../../domain/api/live';
import type { PageData } from '../page-data';

const RETRY_AFTER_MS = 2000;

const data = () => document.body.dataset as PageData;
const { page: pageId = '', base = '' } = data();
let latestRequest = 0;

async function refresh(): Promise<void> {
  const request = ++latestRequest;
  try {
    // By id, as the change may have been a new username.
    const response = await fetch(`${base}/live/${pageId}`);
    if (!response.ok && response.status !== 404) throw new Error(response.statusText);
    const html = await response.text();
    if (request === latestRequest) swapIn(new DOMParser().parseFromString(html, 'text/html'));
  } catch {
    setTimeout(() => request === latestRequest && void refresh(), RETRY_AFTER_MS);
  }
}

function swapIn(next: Document): void {
  if (next.body.dataset.version === data().version) return;
  const focused = (document.activeElement as HTMLElement | null)?.dataset.link;
  next.querySelector('script')?.remove();
  next.body.style.setProperty('--entrance', 'none');
  document.head.replaceWith(next.head);
  document.body.replaceWith(next.body);

  const { path } = data();
  if (path) history.replaceState(history.state, '', path + location.search + location.hash);
  if (focused) document.querySelector<HTMLElement>(`[data-link="${focused}"]`)?.focus({ preventScroll: true });
}

const socket: Socket<ServerMessages> = io({
  ...socketOptions(base),
  auth: (send) => send({ pageId, version: Number(data().version ?? 0) } satisfies SocketAuth),
});
socket.on('page:changed', () => void refresh());
socket.on('connect_error', ({ message }) => {
  if (message === 'page_not_found') void refresh();
  // Socket.IO retries a lost connection by itself, but not a refusal.
  else if (!socket.active) setTimeout(() => socket.connect(), RETRY_AFTER_MS);
});
addEventListener('online', () => void refresh());
