import { Form as AntForm, Input } from 'antd';
import { useState } from 'react';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Form, Submit } from '@frontend/lib/ui/form';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useSubmit } from '@frontend/lib/use-submit';
import { Operator } from '../site/operator';
import { Aside } from './auth-card';

interface Props {
  onCode: (code: string, isStillOpen: () => boolean) => Promise<unknown>;
  label?: string;
  action?: string;
  /** A recovery code has letters. */
  hasLetters?: boolean;
  isFocused?: boolean;
  onResend?: () => Promise<unknown>;
}

export function CodeForm({
  onCode,
  label = t('Code'),
  action = t('Continue'),
  hasLetters,
  isFocused = true,
  onResend,
}: Props) {
  const submission = useSubmit(
    ({ code }: { code: string }, isStillOpen) => onCode(code, isStillOpen),
    t('The code could not be checked. Please try again.'),
  );
  const resending = useSubmit<void>(
    async () => {
      await onResend?.();
      toast({ title: t('New code requested'), description: t('The earlier one no longer works.') });
    },
    t('The code could not be sent. Please try again.'),
    t('Not Sent'),
  );
  return (
    <>
      <Form name="code" submission={submission} initialValues={{ code: '' }}>
        <AntForm.Item name="code" label={label} rules={[{ required: true, message: t('Enter the code') }]}>
          <Input
            autoFocus={isFocused}
            autoComplete="one-time-code"
            inputMode={hasLetters ? 'text' : 'numeric'}
            dir="ltr"
            {...VERBATIM}
          />
        </AntForm.Item>
        <Submit label={action} size="large" block />
      </Form>
      {onResend && (
        <Aside question={t('Nothing arrived?')} action={t('Send it again')} onClick={() => resending.submit()} />
      )}
    </>
  );
}

/** A code from the authenticator app, or a recovery code. */
export function AppCodeForm({ onCode }: Pick<Props, 'onCode'>) {
  const [isLost, setLost] = useState(false);
  return (
    <>
      <p>
        {isLost
          ? rich('Enter one of the recovery codes that you saved. If you have none left, ask {operator} for help.', {
              operator: <Operator />,
            })
          : t('Enter the six digits from your authenticator app.')}
      </p>
      <CodeForm
        key={String(isLost)}
        onCode={onCode}
        label={isLost ? t('Recovery code') : t('Code')}
        hasLetters={isLost}
      />
      <Aside
        action={isLost ? t('Use the authenticator app') : t('Use a recovery code')}
        onClick={() => setLost(!isLost)}
      />
    </>
  );
}
