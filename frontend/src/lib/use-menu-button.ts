import type { DropdownProps } from 'antd';
import { useRef } from 'react';

/** A dropdown that takes the keyboard's focus when it opens, and gives it back when it closes. */
export function useMenuButton() {
  const buttonRef = useRef<HTMLButtonElement>(null);
  const dropdown: DropdownProps = {
    trigger: ['click'],
    placement: 'bottomRight',
    autoFocus: true,
    onOpenChange: (isOpen) => isOpen || buttonRef.current?.focus(),
  };
  return { dropdown, buttonRef };
}
