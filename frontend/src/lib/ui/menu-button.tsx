import { Button, type ButtonProps, Dropdown, type MenuProps } from 'antd';
import { useMenuButton } from '../use-menu-button';

export function MenuButton({ items, ...props }: ButtonProps & Pick<MenuProps, 'items'>) {
  const { dropdown, buttonRef } = useMenuButton();
  return (
    <Dropdown menu={{ items }} {...dropdown}>
      <Button {...props} ref={buttonRef} aria-haspopup="menu" />
    </Dropdown>
  );
}
