type Click = Pick<MouseEvent, 'target' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'preventDefault'>;

/** Opens or closes the player under a link. Only now is its provider contacted. */
export function togglePlayer(event: Click): void {
  const link = (event.target as Element).closest<HTMLElement>('[data-player]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const open = link.nextElementSibling;
  link.setAttribute('aria-expanded', String(!open));
  if (open) open.remove();
  else {
    const { player: src, height = '' } = link.dataset;
    const allow = 'autoplay; encrypted-media; fullscreen; picture-in-picture';
    link.after(
      Object.assign(document.createElement('iframe'), {
        // YouTube refuses to play without a referrer, which a proxy's own policy may take away.
        referrerPolicy: 'strict-origin-when-cross-origin',
        src,
        height,
        allow,
        title: link.querySelector('.lf-title')?.textContent,
      }),
    );
  }
}
