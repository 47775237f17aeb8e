import { EyeInvisibleOutlined, EyeOutlined } from '@ant-design/icons';
import { Button, Form, Input, type FormItemProps } from 'antd';
import { useState } from 'react';
import { parseNewPassword } from '../../../../domain/accounts/credentials';
import { invalid } from '../../../../domain/refusal';
import { VERBATIM } from '../../lib/ui/form';

const PASSWORDS_DIFFER = 'Passwords do not match';

export interface NewPassword {
  password: string;
  confirmation: string;
}

export function parseNewPasswordFields({ password, confirmation }: NewPassword): string {
  if (password !== confirmation) throw invalid('passwords_differ', PASSWORDS_DIFFER);
  return parseNewPassword(password);
}

export function EmailField({ name = 'email', label = 'Email' }) {
  return (
    <Form.Item name={name} label={label}>
      <Input type="email" autoComplete="email" placeholder="you@example.com" {...VERBATIM} />
    </Form.Item>
  );
}

export function PasswordField({ isNew, ...item }: FormItemProps & { label: string; isNew?: boolean }) {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      type="text"
      size="small"
      icon={isShown ? <EyeInvisibleOutlined /> : <EyeOutlined />}
      aria-label={isShown ? 'Hide password' : 'Show password'}
      style={{ margin: '-6px -6px -6px 0' }}
      onClick={() => setShown(!isShown)}
    />
  );
  return (
    <Form.Item {...item}>
      <Input
        type={isShown ? 'text' : 'password'}
        autoComplete={isNew ? 'new-password' : 'current-password'}
        suffix={toggle}
        {...VERBATIM}
      />
    </Form.Item>
  );
}

export function NewPasswordFields({ label = 'Password' }) {
  const password = Form.useWatch<string | undefined>('password');
  const confirmation = Form.useWatch<string | undefined>('confirmation');
  const mismatch = confirmation &&
    confirmation !== password && { validateStatus: 'error' as const, help: PASSWORDS_DIFFER };
  return (
    <>
      <PasswordField name="password" label={label} isNew />
      <PasswordField name="confirmation" label={`Confirm ${label}`} isNew {...mismatch} />
    </>
  );
}
