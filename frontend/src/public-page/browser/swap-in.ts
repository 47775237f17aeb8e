import { morph } from './morph';

/** Shows a newer version of the page, and keeps the visitor's place in it. */
export function swapIn(next: Document): void {
  // The copy of a block for the other variant would be taken for the visitor's own.
  const other = `[data-only=${document.documentElement.dataset.variant === 'b' ? 'a' : 'b'}]`;
  for (const page of [document, next])
    page.querySelectorAll(`${other}, ${other} + li`).forEach((node) => node.remove());
  copyWhatIsOpen(next);
  next.body.style.setProperty('--entrance', 'none');

  const restorePlace = rememberPlace();
  for (const name of ['lang', 'dir']) {
    const value = next.documentElement.getAttribute(name);
    if (value) document.documentElement.setAttribute(name, value);
    else document.documentElement.removeAttribute(name);
  }
  document.head.replaceWith(next.head);
  morph(document.body, next.body);
  restorePlace();
}

/** Gives the next version the open folds and players, and the answers to sent forms, so that it leaves them so. */
function copyWhatIsOpen(next: Document): void {
  for (const old of document.querySelectorAll<HTMLElement>('[data-keep]')) {
    const twin = next.querySelector(`[data-keep="${old.dataset.keep}"]`);
    for (const name of ['open', 'data-done', 'aria-busy']) {
      const value = old.getAttribute(name);
      if (value !== null) twin?.setAttribute(name, value);
    }
    const answer = old.querySelector(':scope > output')?.cloneNode(true).childNodes ?? [];
    twin?.querySelector('output')?.append(...answer);
  }
  for (const player of document.querySelectorAll('[data-player] + iframe')) {
    const { link, player: src } = (player.previousElementSibling as HTMLElement).dataset;
    const twin = next.querySelector<HTMLElement>(`[data-link="${link}"]`);
    if (!twin || twin.dataset.player !== src) continue;
    twin.setAttribute('aria-expanded', 'true');
    twin.after(next.importNode(player));
  }
}

/** A block that is moved loses its focus and its scroll position, and one that is added above pushes the rest down. */
function rememberPlace(): () => void {
  const focused = document.activeElement;
  const carousels = [...document.querySelectorAll('[data-layout=carousel]')].map(
    (list) => [list, list.scrollLeft] as const,
  );
  const topOf = (block: Element) => block.getBoundingClientRect().top;
  const inView =
    scrollY > 0 &&
    [...document.querySelectorAll('.lf-links > li')].find((block) => block.getBoundingClientRect().bottom > 0);
  const top = inView ? topOf(inView) : 0;
  return () => {
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
    for (const [list, left] of carousels) if (list.scrollLeft === 0) list.scrollLeft = left;
    if (inView && inView.isConnected) scrollBy(0, topOf(inView) - top);
  };
}
