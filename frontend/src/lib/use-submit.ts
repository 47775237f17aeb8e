import { useRef, useState } from 'react';
import { failureOf, messageFor, reportFailure } from './failure';
import { t } from './language';
import { useIsStillOpen } from './use-is-still-open';

type Work<Values> = (values: Values, isStillOpen: () => boolean) => Promise<unknown>;

/** A form's pending and error state. Ignores double submits. `isStillOpen` is false once the form unmounts. */
export function useSubmit<Values>(work: Work<Values>, fallback: string, toastTitle?: string) {
  const isBusy = useRef(false);
  const isStillOpen = useIsStillOpen();
  const [isSubmitting, setSubmitting] = useState(false);
  const [failure, setFailure] = useState<{ message: string; code: unknown }>();

  /** Resolves to whether the work ended without an error. */
  async function attempt(values: Values): Promise<boolean> {
    if (isBusy.current) return false;
    isBusy.current = true;
    setSubmitting(true);
    setFailure(undefined);
    try {
      await work(values, isStillOpen);
      return true;
    } catch (error) {
      setFailure({ message: messageFor(error, fallback), code: failureOf(error).code });
      // Local validation errors only show inline. A closed form needs a toast for the rest.
      const needsToast = !(error instanceof Error) && (toastTitle !== undefined || !isStillOpen());
      if (needsToast) reportFailure(error, { title: toastTitle ?? t('Error'), fallback });
      return false;
    } finally {
      isBusy.current = false;
      setSubmitting(false);
    }
  }

  return {
    attempt,
    submit: (values: Values) => void attempt(values),
    isSubmitting,
    error: failure?.message,
    errorCode: failure?.code,
    clearError: () => setFailure(undefined),
  };
}

/** For a change that one tap makes. It has no form to show a failure in, so that gets a toast. */
export const useQuickChange = <Values = void>(work: Work<Values>) =>
  useSubmit(work, t('Nothing was changed. Please try again.'), t('Update Failed'));
