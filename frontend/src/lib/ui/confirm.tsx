import { Popconfirm, type PopconfirmProps } from 'antd';
import { useId, useRef } from 'react';

/** Focuses OK, and afterwards its opener. `autoFocus` fires before the popup is positioned, and scrolls the page to the top. */
export function Confirm({ okButtonProps, ...props }: PopconfirmProps) {
  const id = useId();
  const opener = useRef<HTMLElement | null>(null);
  function focus(isOpen: boolean): void {
    const [ok, active] = [document.getElementById(id), document.activeElement as HTMLElement | null];
    if (isOpen) {
      opener.current = active;
      return ok?.focus({ preventScroll: true });
    }
    const hasMovedOn = !ok?.parentElement?.contains(active) && active !== document.body;
    if (!hasMovedOn) opener.current?.focus({ preventScroll: true });
  }
  return <Popconfirm {...props} okButtonProps={{ ...okButtonProps, id }} afterOpenChange={focus} />;
}
