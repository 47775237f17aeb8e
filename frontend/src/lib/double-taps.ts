const SHIELD_MS = 400;
/** Wide enough to catch a second tap that lands slightly off. */
const SHIELD_PX = 56;
const CONTROLS = 'button, a, label, [role=menuitem], [role=option]';

/** Briefly covers a tapped spot, as a double tap's second half would hit whatever has appeared there since. */
export function ignoreDoubleTaps(): void {
  const shield = document.createElement('div');
  shield.style.cssText = `position:fixed;z-index:10000;width:${SHIELD_PX}px;height:${SHIELD_PX}px;translate:-50% -50%;cursor:pointer;-webkit-tap-highlight-color:transparent`;
  let timing: Animation | undefined;

  // Otherwise a tap on the shield would move the focus, and close a menu that the first tap opened.
  for (const type of ['pointerdown', 'mousedown', 'click', 'dblclick']) {
    addEventListener(type, (event) => event.target === shield && swallow(event), true);
  }

  const raiseShield = ({ detail, target, clientX, clientY }: MouseEvent) => {
    // `detail` is 0 for keyboard and scripted clicks. In a text field, a double tap selects a word.
    if (detail === 0 || !(target as Element).closest(CONTROLS) || isTypedInto(target)) return;
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    document.body.append(shield);
    // Unlike setTimeout, an animation starts at the next frame, when the tap's result is first visible.
    timing?.cancel();
    timing = shield.animate([], SHIELD_MS);
    timing.onfinish = () => shield.remove();
  };
  addEventListener('click', raiseShield, true);

  const ignoreHeldKey = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter' && (event.target as Element).closest(CONTROLS)) event.preventDefault();
  };
  addEventListener('keydown', ignoreHeldKey, true);
}

const isTypedInto = (target: EventTarget | null) => (target as Element).matches(':read-write');

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
