import { Form as AntForm } from 'antd';
import { useState } from 'react';
import {
  looksLikePhone,
  type PageNames,
  parsePageNames,
  parseRegistration,
  type Registration,
} from '@domain/accounts/credentials';
import type { SignedIn } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { deviceTimeZone } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { INVITATION } from '@frontend/lib/signups';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { Aside } from './auth-card';
import type { OnUnconfirmed } from './check-email';
import { CodeForm } from './code-form';
import { ExternalSignIn } from './external-sign-in';
import { ContactField, type NewPassword, NewPasswordFields, PageNameFields, parseNewPasswordFields } from './fields';
import { useEnter, WELCOME } from './use-enter';
import { useMethods } from './use-methods';
import { useSignUp } from './use-sign-up';

const BLANK = { username: '', displayName: '', email: '', password: '', confirmation: '' };

type PhoneSignUp = PageNames & { phone: string; password: string; timeZone: string };

export function SignUpForm({ onUnconfirmed }: { onUnconfirmed: OnUnconfirmed }) {
  const enter = useEnter();
  const takesPhone = useMethods()?.phone;
  const [register] = endpoints.useAuthRegisterMutation();
  const signUp = useSignUp(onUnconfirmed);
  // Held here, so that the fields are still filled in after "Change your details".
  const [form] = AntForm.useForm<Registration & NewPassword>();
  const [texted, setTexted] = useState<{ request: PhoneSignUp; prompt?: string }>();

  async function sendCode(request: PhoneSignUp): Promise<void> {
    const attempt = register({ ...request, invitation: INVITATION });
    const { code, message: prompt } = failureOf((await attempt).error);
    if (code === 'code_required') setTexted({ request, prompt });
    else await attempt.unwrap();
  }

  const submission = useSubmit(
    async (values: Registration & NewPassword) => {
      const timeZone = deviceTimeZone();
      if (takesPhone && looksLikePhone(values.email))
        return sendCode({
          ...parsePageNames(values),
          phone: values.email,
          password: parseNewPasswordFields(values),
          timeZone,
        });
      const registration = parseRegistration(values);
      const password = parseNewPasswordFields(values);
      const request = register({ ...registration, timeZone, invitation: INVITATION }).unwrap();
      await signUp(request, { email: registration.email, password });
    },
    t('Registration failed. Please try again.'),
    t('Registration Failed'),
  );

  if (texted) {
    const finish = (code: string) =>
      register({ ...texted.request, code, invitation: INVITATION }).unwrap() as Promise<SignedIn>;
    return (
      <>
        <p>{texted.prompt && t('{sentence}.', { sentence: texted.prompt })}</p>
        <CodeForm
          action={t('Create Account')}
          onCode={(code) => enter(finish(code), { greeting: WELCOME })}
          onResend={() => sendCode(texted.request)}
        />
        <Aside action={t('Change your details')} onClick={() => setTexted(undefined)} />
      </>
    );
  }
  return (
    <>
      <Form name="sign-up" form={form} submission={submission} initialValues={BLANK}>
        <PageNameFields />
        <ContactField />
        <NewPasswordFields />
        <Submit label={t('Create Account')} size="large" block />
      </Form>
      <ExternalSignIn />
    </>
  );
}
