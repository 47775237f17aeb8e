import { Input, type InputProps } from 'antd';
import { VERBATIM } from '@frontend/lib/ui/verbatim';

const LEFT_TO_RIGHT = { direction: 'ltr' } as const;

/** It is part of an address, so it and its prefix read from left to right in every language. */
export function UsernameInput(props: InputProps) {
  return (
    <Input
      prefix={<span className="muted">/u/</span>}
      styles={{ root: LEFT_TO_RIGHT, input: LEFT_TO_RIGHT }}
      autoComplete="off"
      {...VERBATIM}
      {...props}
    />
  );
}
