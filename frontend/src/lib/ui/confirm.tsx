import { Popconfirm, type PopconfirmProps } from 'antd';
import { useId } from 'react';

/** Focuses OK after opening. `autoFocus` fires before the popup is positioned, and scrolls the page to the top. */
export function Confirm({ okButtonProps, ...props }: PopconfirmProps) {
  const id = useId();
  const focus = (isOpen: boolean) => isOpen && document.getElementById(id)?.focus({ preventScroll: true });
  return <Popconfirm {...props} okButtonProps={{ ...okButtonProps, id }} afterOpenChange={focus} />;
}
