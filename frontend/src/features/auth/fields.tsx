import { EyeInvisibleOutlined, EyeOutlined } from '@ant-design/icons';
import { Button, Form, type FormItemProps, Input } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { looksLikePhone, parseNewPassword } from '@domain/accounts/credentials';
import { parseKnownEmail } from '@domain/accounts/email';
import type { Contact } from '@domain/api/auth';
import { msg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { say, t } from '@frontend/lib/language';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { suggestUsername } from './suggested-username';
import { useMethods } from './use-methods';
import { UsernameInput } from './username-input';

export interface NewPassword {
  password: string;
  confirmation: string;
}

export function parseNewPasswordFields({ password, confirmation }: NewPassword): string {
  if (password !== confirmation) throw invalid('passwords_differ', msg.passwordsDiffer());
  return parseNewPassword(password);
}

export function EmailField({ name = 'email', label = t('Email') }) {
  return (
    <Form.Item name={name} label={label}>
      <Input type="email" autoComplete="email" placeholder={t('you@example.com')} dir="ltr" {...VERBATIM} />
    </Form.Item>
  );
}

/** Takes a phone number too, where the site sends texts. Its name is `email` either way. */
export function ContactField({ offersPasskeys = false }) {
  const takesPhone = useMethods()?.phone;
  const autoComplete = `${takesPhone ? 'username' : 'email'}${offersPasskeys ? ' webauthn' : ''}`;
  return (
    <Form.Item name="email" label={takesPhone ? t('Email or phone') : t('Email')}>
      <Input
        type={takesPhone ? 'text' : 'email'}
        inputMode="email"
        autoComplete={autoComplete}
        placeholder={t('you@example.com')}
        dir="ltr"
        {...VERBATIM}
      />
    </Form.Item>
  );
}

/** The server reads the number, as it knows the site's countries. */
export const parseContact = (typed: string): Contact =>
  looksLikePhone(typed) ? { phone: typed } : { email: parseKnownEmail(typed) };

/** The username follows the name, until it is typed. */
export function PageNameFields() {
  const form = Form.useFormInstance();
  const suggestion = suggestUsername(Form.useWatch<string>('displayName') ?? '', Form.useWatch<string>('email') ?? '');
  const suggested = useRef('');
  useEffect(() => {
    if ((form.getFieldValue('username') ?? '') === suggested.current) form.setFieldValue('username', suggestion);
    suggested.current = suggestion;
  }, [form, suggestion]);
  return (
    <>
      <Form.Item name="displayName" label={t('Display Name')}>
        <Input placeholder={t('As visitors will see it')} autoComplete="name" dir="auto" />
      </Form.Item>
      <Form.Item name="username" label={t('Username')}>
        <UsernameInput placeholder={t('yourname')} />
      </Form.Item>
    </>
  );
}

export function PasswordField({ isNew, ...item }: FormItemProps & { label: string; isNew?: boolean }) {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      type="text"
      size="small"
      icon={isShown ? <EyeInvisibleOutlined /> : <EyeOutlined />}
      aria-label={isShown ? t('Hide password') : t('Show password')}
      style={{ marginBlock: -6, marginInlineEnd: -6 }}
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

export const PASSWORD_LABELS = { password: t('Password'), confirmation: t('Confirm Password') };
export const NEW_PASSWORD_LABELS = { password: t('New Password'), confirmation: t('Confirm New Password') };
export type PasswordLabels = typeof PASSWORD_LABELS;

export function NewPasswordFields({ labels = PASSWORD_LABELS }) {
  const password = Form.useWatch<string | undefined>('password');
  const confirmation = Form.useWatch<string | undefined>('confirmation');
  const mismatch = confirmation &&
    confirmation !== password && { validateStatus: 'error' as const, help: say(msg.passwordsDiffer()) };
  return (
    <>
      <PasswordField name="password" label={labels.password} isNew />
      <PasswordField name="confirmation" label={labels.confirmation} isNew {...mismatch} />
    </>
  );
}
