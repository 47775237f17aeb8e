import { isRecord } from '@domain/fields';
import { reasonFor, type Failure } from './api';
import { t } from './language';
import { toast } from './toast/toast';

export interface FailureWords {
  /** The toast's title when the server gave a reason. */
  title: string;
  /** The message when it gave none. */
  fallback: string;
  fallbackTitle?: string;
}

export const failureOf = (error: unknown): Failure => (isRecord(error) ? error : {});

/** Never claims failure for a request that may have been applied. */
export function messageFor(error: unknown, fallback: string): string {
  const { isInDoubt, isOffline } = failureOf(error);
  if (isInDoubt)
    return t('Linkfold is not answering, so this may or may not have gone through. It is safe to try again.');
  return reasonFor(error) ?? (isOffline ? `${t('You are offline.')} ${fallback}` : fallback);
}

/** Offers `retry` only for transient failures: network, 429 and 5xx. */
export function reportFailure(
  error: unknown,
  { title, fallback, fallbackTitle = title }: FailureWords,
  retry?: () => void,
) {
  const { isInDoubt, statusCode = 503 } = failureOf(error);
  const mayPass = statusCode === 429 || statusCode >= 500;
  toast({
    title: isInDoubt ? t('Not Confirmed') : reasonFor(error) ? title : fallbackTitle,
    description: messageFor(error, fallback),
    variant: 'destructive',
    action: retry && mayPass ? { label: t('Retry'), run: retry } : undefined,
  });
}

/** A `catch` handler: on a retry, these error codes mean that the first attempt succeeded. */
export function ifAlreadyDone<T>(codes: string[], findOut: () => T) {
  return (error: unknown): T => {
    const { isRepeat, code = '' } = failureOf(error);
    if (!isRepeat || !codes.includes(code)) throw error;
    return findOut();
  };
}

/** Waits for a request that removes something, and so fails with `code` if an earlier attempt got through. */
export const untilGone = (request: { unwrap: () => Promise<unknown> }, code: string) =>
  request.unwrap().catch(ifAlreadyDone([code], () => null));
