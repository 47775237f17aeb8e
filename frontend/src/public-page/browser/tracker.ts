// The public page's inline script. It reports in the background and never holds up a click.
import type { Beacon } from '@domain/api/tracking';
import type { PageData } from '../page-data';
import { arrival } from './arrival';
import { backoffMs } from './backoff';
import { createOutbox } from './outbox';
import { storedId } from './stored-id';
import { uuid } from './uuid';

const MIN_VISIBLE_MS = 5000;
const STAYS_AFTER_MS = 4000;
const MIDDLE_BUTTON = 1;

/** Read afresh each time, as a live update replaces it. */
const data = () => document.body.dataset as PageData;

/** Asked each time, as the creator can change what the page keeps while it is open. */
const anonId = () => (data().track === 'stored' ? storedId() : undefined);

function track(): void {
  const viewId = uuid();
  const common = { viewId, screenResolution: `${screen.width}x${screen.height}`, ...arrival() };
  const send = createOutbox(`${data().base}/api/track`, () => (anonId() ? localStorage : undefined));

  let visibleBefore = 0;
  let visibleSince = document.hidden ? undefined : performance.now();
  const visibleMs = () =>
    Math.round(visibleBefore + (visibleSince === undefined ? 0 : performance.now() - visibleSince));

  const report = (fields: Pick<Beacon, 'id' | 'type' | 'linkId' | 'visibleMs'>) => {
    const { page, version, track } = data();
    if (!page || !track) return;
    send({
      ...common,
      ...fields,
      anonId: anonId(),
      pageId: page,
      pageVersion: Number(version),
      variant: document.documentElement.dataset.variant,
    });
  };

  const onClick = (event: MouseEvent) => {
    const target = event.target as Element;
    // A form's button counts only once the form can be sent.
    const linkId = !target.closest(':invalid') && target.closest<HTMLElement>('[data-link]')?.dataset.link;
    const opens = event.type === 'click' ? !closesPlayer(event) : event.button === MIDDLE_BUTTON;
    if (linkId && opens) report({ id: uuid(), type: 'click', linkId, visibleMs: visibleMs() });
  };

  const onHidden = () => {
    if (visibleSince === undefined) return;
    visibleBefore = visibleMs();
    visibleSince = undefined;
    if (visibleBefore > MIN_VISIBLE_MS) report({ id: uuid(), type: 'leave', visibleMs: visibleBefore });
  };
  const onVisibilityChange = () => (document.hidden ? onHidden() : void (visibleSince ??= performance.now()));

  report({ id: viewId, type: 'view' });
  addEventListener('click', onClick);
  addEventListener('auxclick', onClick);
  addEventListener('pagehide', onHidden);
  addEventListener('pageshow', onVisibilityChange);
  document.addEventListener('visibilitychange', onVisibilityChange);
}

/** By now the player has been toggled, as its listener is on the document and the tracker's on the window. */
const closesPlayer = (event: MouseEvent) =>
  event.defaultPrevented && (event.target as Element).closest('[aria-expanded=false]');

function loadLiveUpdates(failures = 0): void {
  const script = document.createElement('script');
  script.src = String(data().live);
  script.onerror = () => {
    script.remove();
    setTimeout(() => loadLiveUpdates(failures + 1), backoffMs(failures + 1, 60_000));
  };
  document.head.append(script);
}

/** Most visitors tap a link and are gone. One who comes back to the page has stayed too. */
function whenVisitorStays(then: () => void): void {
  let timer: number | undefined;
  const wait = (ms: number) => {
    clearTimeout(timer);
    if (!document.hidden)
      timer = window.setTimeout(() => (document.removeEventListener('visibilitychange', onChange), then()), ms);
  };
  const onChange = () => wait(0);
  document.addEventListener('visibilitychange', onChange);
  wait(STAYS_AFTER_MS);
}

function start(): void {
  track();
  whenVisitorStays(loadLiveUpdates);
}

// A prerendered page has not been viewed yet.
if ((document as Document & { prerendering?: boolean }).prerendering) {
  document.addEventListener('prerenderingchange', start, { once: true });
} else start();
