import { Button, type ButtonProps } from 'antd';
import { useHref, useLinkClickHandler } from 'react-router-dom';

interface Props extends Omit<ButtonProps, 'href' | 'onClick'> {
  to: string;
  state?: object;
}

/** A real link that looks like a button. */
export function LinkButton({ to, state, ...props }: Props) {
  const onClick = useLinkClickHandler(to, { state, target: props.target });
  return <Button {...props} href={useHref(to)} onClick={onClick} />;
}
