import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useDialog } from '../use-dialog';

interface Props extends Omit<ButtonProps, 'children' | 'onClick'> {
  label: string;
  /** The dialog, while it is open. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, children, ...props }: Props) {
  const dialog = useDialog<true>();
  return (
    <>
      <Button {...props} onClick={() => dialog.open(true)}>
        {label}
      </Button>
      {dialog.subject && children(dialog.close)}
    </>
  );
}
