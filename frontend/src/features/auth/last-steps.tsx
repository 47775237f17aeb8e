import { type PageNames, parsePageNames } from '@domain/accounts/credentials';
import type { SignedIn } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { deviceTimeZone } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { INVITATION } from '@frontend/lib/signups';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { AppCodeForm } from './code-form';
import { PageNameFields } from './fields';

interface StepProps {
  enter: (request: Promise<SignedIn>) => Promise<void>;
}

export function SecondFactorForm({ challenge, enter }: StepProps & { challenge: string }) {
  const [answer] = endpoints.useAuthChallengeMutation();
  return <AppCodeForm onCode={(code) => enter(answer({ challenge, code }).unwrap())} />;
}

/** For someone whom a provider or wallet has signed in for the first time. */
export function UsernameForm({ ticket, displayName, enter }: StepProps & { ticket: string; displayName: string }) {
  const [finishSignUp] = endpoints.useSignUpFinishSignUpMutation();
  const submission = useSubmit(async (values: PageNames) => {
    const timeZone = deviceTimeZone();
    await enter(finishSignUp({ ...parsePageNames(values), ticket, timeZone, invitation: INVITATION }).unwrap());
  }, t('Registration failed. Please try again.'));
  return (
    <>
      <p>
        {t(
          'You are new here, so choose your page’s address. If you already have an account, sign in to it instead, and link this in Profile Settings.',
        )}
      </p>
      <Form name="username" submission={submission} initialValues={{ username: '', displayName }}>
        <PageNameFields />
        <Submit label={t('Create Account')} size="large" block />
      </Form>
    </>
  );
}
