import { DateTime } from 'luxon';
import type { Answer, Redirect } from '@backend/pages/link-lookup/guarded-fetch';
import type { JobType } from '@backend/platform/jobs/job';
import { hostKey } from '@domain/hosts/host';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';

// What a receiver's answer means, after Standard Webhooks.

/** Standard Webhooks asks for 15 to 30 s. */
export const ATTEMPT_MS = 20_000;

/** Between attempts. They add up to a day. */
export const BACKOFF_SECONDS = [5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 30_000];
const LONGEST_WAIT_MS = 24 * 60 * 60_000;

export const DELIVER: JobType = {
  name: 'webhook',
  concurrency: 1,
  // Only a receiver's answers use up a delivery's attempts. An error of our own is tried again without end.
  backoff: (failures) => BACKOFF_SECONDS[failures - 1] ?? 3600,
};

export interface Outcome {
  /** `gone`: the receiver wants nothing more, ever. */
  verdict: 'delivered' | 'failed' | 'gone';
  /** For the page's owners to read. */
  result: Refusal['reason'];
  /** The receiver asked for nothing more until then. */
  notBefore?: Date;
}

/**
 * Only 307 and 308 ask for the body again. A 302 or 303 points to a receipt, as Google Apps Script's does once it has run.
 * A receiver that has moved never read the body, so a GET at its new address would only hide the loss.
 */
export function redirectRule(status: number, from: URL, to: URL): Redirect {
  if (status === 307 || status === 308) return 'repeat';
  const endpoint = ({ host, pathname, search }: URL) => hostKey(host) + pathname.replace(/\/$/, '') + search;
  const isRespelled = from.href !== to.href && endpoint(from) === endpoint(to);
  return (status === 302 || status === 303) && !isRespelled ? 'get' : 'stop';
}

export function outcomeOf({ status, url, method, movedTo, retryAfter }: Answer, now: Date): Outcome {
  if (movedTo) return { verdict: 'failed', result: msg.receiverMoved({ url: movedTo.href }) };
  const result = method === 'GET' ? msg.answeredAfterRedirect({ host: url.host, status }) : msg.answered({ status });
  if (status >= 200 && status < 300) return { verdict: 'delivered', result };
  if (status === 410 && method === 'POST') return { verdict: 'gone', result };
  return { verdict: 'failed', result, notBefore: parseRetryAfter(retryAfter, now) };
}

/** The header holds seconds or an HTTP date. */
function parseRetryAfter(header = '', now: Date): Date | undefined {
  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : DateTime.fromHTTP(header).toMillis() - now.getTime();
  return waitMs > 0 ? new Date(now.getTime() + Math.min(waitMs, LONGEST_WAIT_MS)) : undefined;
}
