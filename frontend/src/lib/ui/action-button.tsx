import { Button, type ButtonProps } from 'antd';

interface Props extends Omit<ButtonProps, 'children' | 'loading' | 'onClick'> {
  label: string;
  /** From `useSubmit` or `useQuickChange`. */
  action: { submit: () => void; isSubmitting: boolean };
}

/** Starts work that needs no form, and is busy until that ends. */
export function ActionButton({ label, action, ...props }: Props) {
  return (
    <Button {...props} loading={action.isSubmitting} onClick={() => action.submit()}>
      {label}
    </Button>
  );
}
