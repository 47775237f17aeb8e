// Keeps an open public page current.
import { io, type Socket } from 'socket.io-client';
import { LIVE_FULL, socketOptions, type ServerMessages, type SocketAuth } from '@domain/api/live';
import type { PageData } from '../page-data';
import { backoffMs } from './backoff';
import { swapIn } from './swap-in';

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
    if (request === latestRequest) show(new DOMParser().parseFromString(html, 'text/html'));
  } catch {
    setTimeout(() => request === latestRequest && void refresh(), RETRY_AFTER_MS);
  }
}

function show(next: Document): void {
  const { version, since } = next.body.dataset;
  if (version === data().version && since === data().since) return;
  runNewScripts(next);
  swapIn(next);
  const { path } = data();
  if (path) history.replaceState(history.state, '', path + location.search + location.hash);
}

const scriptsRun = new Set([...document.scripts].map(({ text }) => text));

/** The page may have gained its first player or form. The tracker has run, so this is no new view. */
function runNewScripts(next: Document): void {
  for (const script of [...next.scripts].filter(({ type }) => !type)) {
    const { text } = script;
    script.remove();
    if (!scriptsRun.has(text)) document.head.append(Object.assign(document.createElement('script'), { text }));
    scriptsRun.add(text);
  }
}

const socket: Socket<ServerMessages> = io({
  ...socketOptions(base),
  auth: (send) =>
    send({ pageId, version: Number(data().version ?? 0), since: Number(data().since ?? 0) } satisfies SocketAuth),
});
socket.on('page:changed', () => void refresh());
let refusals = 0;
socket.on('connect', () => (refusals = 0));
socket.on('connect_error', ({ message }) => {
  if (message === 'page_not_found' && data().page) void refresh();
  // Socket.IO retries a lost connection by itself, but not a refusal, and the page may be published again.
  if (!socket.active && message !== LIVE_FULL) setTimeout(() => socket.connect(), backoffMs(++refusals, 10_000));
});
addEventListener('online', () => void refresh());
