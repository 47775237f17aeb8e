import { useEffect, useRef, useState } from 'react';
import { failureOf, messageFor, reportFailure } from './failure';

/** A form's pending and error state. Ignores double submits. `isStillOpen` is false once the form unmounts. */
export function useSubmit<Values>(
  work: (values: Values, isStillOpen: () => boolean) => Promise<unknown>,
  fallback: string,
  toastTitle?: string,
) {
  const isBusy = useRef(false);
  const isOpen = useRef(true);
  const [isSubmitting, setSubmitting] = useState(false);
  const [failure, setFailure] = useState<{ message: string; code: unknown }>();

  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function run(values: Values): Promise<void> {
    isBusy.current = true;
    setSubmitting(true);
    setFailure(undefined);
    try {
      await work(values, () => isOpen.current);
    } catch (error) {
      setFailure({ message: messageFor(error, fallback), code: failureOf(error).code });
      // Local validation errors only show inline. A closed form needs a toast for the rest.
      const needsToast = !(error instanceof Error) && (toastTitle !== undefined || !isOpen.current);
      if (needsToast) reportFailure(error, { title: toastTitle ?? 'Error', fallback });
    } finally {
      isBusy.current = false;
      setSubmitting(false);
    }
  }

  return {
    submit: (values: Values) => void (isBusy.current || run(values)),
    isSubmitting,
    error: failure?.message,
    errorCode: failure?.code,
    clearError: () => setFailure(undefined),
  };
}
