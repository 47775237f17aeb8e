/** More than a browser's own bars take. */
const SMALLEST_KEYBOARD_PX = 120;

/**
 * A phone's keyboard lies over the window without resizing it. This gives CSS the `--keyboard` that it covers at the
 * bottom and the `--visible` height that is left, so that sheets and bars can stand on it.
 */
export function followKeyboard(): void {
  const { documentElement: root } = document;
  function measure(event: Event): void {
    const { height, offsetTop, scale } = event.target as VisualViewport;
    const isUp = scale < 1.01 && innerHeight - height > SMALLEST_KEYBOARD_PX;
    root.toggleAttribute('data-keyboard', isUp);
    root.style.setProperty('--keyboard', isUp ? `${Math.max(0, innerHeight - height - offsetTop)}px` : null);
    root.style.setProperty('--visible', isUp ? `${height}px` : null);
    if (isUp && event.type === 'resize') document.activeElement?.scrollIntoView({ block: 'nearest' });
  }
  visualViewport?.addEventListener('resize', measure);
  visualViewport?.addEventListener('scroll', measure);
}
