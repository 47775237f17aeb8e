import { Popconfirm, type PopconfirmProps } from 'antd';
import { useId } from 'react';

/** Takes the keyboard's focus once it is in place. `autoFocus` comes before that, and scrolls the screen to its top. */
export function Confirm({ okButtonProps, ...props }: PopconfirmProps) {
  const id = useId();
  const focus = (isOpen: boolean) => isOpen && document.getElementById(id)?.focus({ preventScroll: true });
  return <Popconfirm {...props} okButtonProps={{ ...okButtonProps, id }} afterOpenChange={focus} />;
}
