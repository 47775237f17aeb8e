import { isRecord } from '../../../domain/fields';
import { reasonFor, type Failure } from './api';
import { toast } from './toast/toast';

export interface FailureWords {
  /** Goes above the server's reason. */
  title: string;
  /** For a failure without a reason. */
  fallback: string;
  fallbackTitle?: string;
}

export const failureOf = (error: unknown): Failure => (isRecord(error) ? error : {});

/** It says that something failed only when that is known. */
export function messageFor(error: unknown, fallback: string): string {
  const { isInDoubt, isOffline } = failureOf(error);
  if (isInDoubt) return 'Linkfold is not answering, so this may or may not have gone through. It is safe to try again.';
  return reasonFor(error) ?? (isOffline ? `You are offline. ${fallback}` : fallback);
}

/** `retry` is offered unless the rules refused the action, which they would do again. */
export function reportFailure(
  error: unknown,
  { title, fallback, fallbackTitle = title }: FailureWords,
  retry?: () => void,
) {
  const { isInDoubt, statusCode = 503 } = failureOf(error);
  const mayPass = statusCode === 429 || statusCode >= 500;
  toast({
    title: isInDoubt ? 'Not Confirmed' : reasonFor(error) ? title : fallbackTitle,
    description: messageFor(error, fallback),
    variant: 'destructive',
    action: retry && mayPass ? { label: 'Retry', run: retry } : undefined,
  });
}

/** For `catch`, where a refusal with this code means that an earlier, unanswered try did the work. */
export function ifAlreadyDone<T>(codes: string[], findOut: () => T) {
  return (error: unknown): T => {
    const { isRepeat, code = '' } = failureOf(error);
    if (!isRepeat || !codes.includes(code)) throw error;
    return findOut();
  };
}
