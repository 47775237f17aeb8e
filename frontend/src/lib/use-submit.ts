import { useEffect, useRef, useState } from 'react';
import { failureOf, messageFor, reportFailure } from './failure';

/**
 * A form's progress and error line. A second submission is ignored while one is under way. `work` can ask
 * whether the form is still on screen, as a late answer must not act on whatever has taken its place.
 */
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
      // A rule that the form checked itself needs only the error line, and a closed form has none.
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
