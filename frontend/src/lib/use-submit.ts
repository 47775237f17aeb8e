import { useRef, useState } from 'react';
import { codeOf, reasonFor } from './api';

/** A form's progress and error line. A second submission is ignored while one is under way. */
export function useSubmit<Values>(
  work: (values: Values) => Promise<unknown>,
  fallback: string,
  onFailure?: (message: string) => void,
) {
  const isBusy = useRef(false);
  const [isSubmitting, setSubmitting] = useState(false);
  const [failure, setFailure] = useState<{ message: string; code: unknown }>();

  async function run(values: Values): Promise<void> {
    isBusy.current = true;
    setSubmitting(true);
    setFailure(undefined);
    try {
      await work(values);
    } catch (error) {
      const message = reasonFor(error) ?? fallback;
      setFailure({ message, code: codeOf(error) });
      // A rule that the form checked itself needs only the error line.
      if (!(error instanceof Error)) onFailure?.(message);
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
