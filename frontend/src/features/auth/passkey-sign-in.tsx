import {
  browserSupportsWebAuthn,
  browserSupportsWebAuthnAutofill,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  WebAuthnAbortService,
} from '@simplewebauthn/browser';
import { Alert } from 'antd';
import { useCallback, useEffect, useRef } from 'react';
import { msg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSubmit } from '@frontend/lib/use-submit';
import { Aside } from './auth-card';
import { LOGIN_FAILED, useEnter } from './use-enter';

/** A challenge lasts 10 minutes. */
const RENEW_EVERY_MS = 9 * 60_000;

const noPasskeyGiven = () => invalid('passkey_cancelled', msg.noPasskeyGiven());

function useOptions() {
  const [getOptions] = endpoints.usePasskeysLoginOptionsMutation();
  return useCallback(() => getOptions().unwrap() as Promise<PublicKeyCredentialRequestOptionsJSON>, [getOptions]);
}

/** Has the browser ask for a passkey, and gives its answer. */
export function useAskForPasskey() {
  const getOptions = useOptions();
  return async () =>
    startAuthentication({ optionsJSON: await getOptions() }).catch(() => Promise.reject(noPasskeyGiven()));
}

/** Offers passkeys in the address field's autofill, and behind a link for those that are not on this device. */
export function PasskeySignIn() {
  const enter = useEnter();
  const ask = useAskForPasskey();
  const getOptions = useOptions();
  const [login] = endpoints.usePasskeysLoginMutation();
  const { submit, isSubmitting, error } = useSubmit(
    async (filledIn?: object) => enter(login({ response: filledIn ?? (await ask()) }).unwrap()),
    LOGIN_FAILED,
  );
  const latestSubmit = useRef(submit);
  useEffect(() => void (latestSubmit.current = submit));

  // After a failure it is not offered again, as an authenticator that answers by itself would loop.
  const isOffered = !isSubmitting && !error;
  useEffect(() => {
    if (!isOffered) return;
    let isCurrent = true;
    async function offer(): Promise<void> {
      const optionsJSON = (await browserSupportsWebAuthnAutofill()) && (await getOptions());
      if (optionsJSON && isCurrent)
        latestSubmit.current(await startAuthentication({ optionsJSON, useBrowserAutofill: true }));
    }
    // Nobody has asked for it yet, so a failure is not worth a message.
    const renew = () => void offer().catch(() => undefined);
    const timer = setInterval(renew, RENEW_EVERY_MS);
    renew();
    return () => {
      isCurrent = false;
      clearInterval(timer);
      WebAuthnAbortService.cancelCeremony();
    };
  }, [isOffered, getOptions]);

  if (!browserSupportsWebAuthn()) return null;
  return (
    <>
      <Aside action={t('Sign in with a passkey')} onClick={() => submit(undefined)} />
      {error && <Alert type="error" showIcon title={error} />}
    </>
  );
}
