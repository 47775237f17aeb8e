// Keeps an open public page current.
import { io, type Socket } from 'socket.io-client';
import { LIVE_FULL, socketOptions, type ServerMessages, type SocketAuth } from '../../../../domain/api/live';
import type { PageData } from '../page-data';
import { backoffMs } from './backoff';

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
  const { version, since } = next.body.dataset;
  if (version === data().version && since === data().since) return;
  const focused = selectorFor(document.activeElement);
  runNewScripts(next);
  // The copy of a block for the other variant would be taken for the visitor's own.
  const other = `[data-only=${document.documentElement.dataset.variant === 'b' ? 'a' : 'b'}]`;
  for (const page of [document, next])
    page.querySelectorAll(`${other}, ${other} + li`).forEach((node) => node.remove());
  keepVisitorsWork(next);
  next.body.style.setProperty('--entrance', 'none');
  document.head.replaceWith(next.head);
  const playing = document.querySelector<HTMLElement>('[aria-expanded=true]');
  const twin = playing && next.querySelector<HTMLElement>(`[data-link="${playing.dataset.link}"]`);
  if (playing?.parentElement && twin?.parentElement && twin.dataset.player === playing.dataset.player) {
    playing.replaceChildren(...twin.childNodes);
    replaceAround(playing.parentElement, twin.parentElement);
  } else document.body.replaceWith(next.body);

  const { path } = data();
  if (path) history.replaceState(history.state, '', path + location.search + location.hash);
  if (focused) document.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
}

/** Finds the same link or field in the new page. */
function selectorFor(element: Element | null): string | undefined {
  if (element instanceof HTMLInputElement) return `[data-keep="${element.form?.dataset.keep}"] [name=${element.name}]`;
  const linkId = element?.getAttribute('data-link');
  return linkId ? `[data-link="${linkId}"]` : undefined;
}

const scriptsRun = new Set([...document.scripts].map(({ text }) => text));

/** The page may have gained its first player or form. The tracker has run, so this is no new view. */
function runNewScripts(next: Document): void {
  for (const script of [...next.scripts]) {
    const { text } = script;
    script.remove();
    if (!scriptsRun.has(text)) document.head.append(Object.assign(document.createElement('script'), { text }));
    scriptsRun.add(text);
  }
}

/** What was opened stays open, and what was typed or sent stays so. */
function keepVisitorsWork(next: Document): void {
  for (const old of document.querySelectorAll<HTMLElement>('[data-keep]')) {
    const twin = next.querySelector(`[data-keep="${old.dataset.keep}"]`);
    for (const name of ['open', 'data-done']) twin?.toggleAttribute(name, old.hasAttribute(name));
    for (const selector of ['[name=email]', '[name=name]', 'output']) {
      const field = twin?.querySelector<HTMLInputElement>(selector);
      if (field) field.value = old.querySelector<HTMLInputElement>(selector)?.value ?? '';
    }
  }
}

/** Moving an iframe reloads it, so `kept` and its ancestors stay in place and only their siblings are replaced. */
function replaceAround(kept: HTMLElement, twin: HTMLElement): void {
  const [parent, twinParent] = [kept.parentElement, twin.parentElement];
  if (!parent || !twinParent || kept === document.body) return;
  for (const node of [...parent.childNodes]) if (node !== kept) node.remove();
  const siblings = [...twinParent.childNodes];
  kept.before(...siblings.slice(0, siblings.indexOf(twin)));
  kept.after(...siblings.slice(siblings.indexOf(twin) + 1));
  for (const name of parent.getAttributeNames()) parent.removeAttribute(name);
  for (const { name, value } of twinParent.attributes) parent.setAttribute(name, value);
  replaceAround(parent, twinParent);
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
