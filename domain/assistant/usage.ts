import { msg } from '../messages/assistant.generated';
import { Refusal } from '../refusal';

const QUOTA_LIMIT = 100;

const HOUR_MS = 60 * 60_000;
const QUOTA_LASTS_MS = 24 * HOUR_MS;

export interface UsageStats {
  totalRequests: number;
  successfulRequests: number;
  failedRequests: number;
  /** In milliseconds. */
  averageResponseTime: number;
  requestsByType: Record<string, number>;
  quotaUsed: number;
  quotaLimit: number;
  /** When the quota starts again, in milliseconds. */
  resetDate: number;
  /** When each request of the last hour was let through. */
  admittedAt: number[];
}

export const newUsage = (now: number): UsageStats => ({
  totalRequests: 0,
  successfulRequests: 0,
  failedRequests: 0,
  averageResponseTime: 0,
  requestsByType: {},
  quotaUsed: 0,
  quotaLimit: QUOTA_LIMIT,
  resetDate: now + QUOTA_LASTS_MS,
  admittedAt: [],
});

/** The quota and the hourly limit are not statistics, and go on. */
export function withoutStatistics({ quotaUsed, resetDate, admittedAt }: UsageStats, now: number): UsageStats {
  return { ...newUsage(now), quotaUsed, resetDate, admittedAt };
}

export function usageAt(usage: UsageStats, now: number): UsageStats {
  const admittedAt = usage.admittedAt.filter((time) => now - time < HOUR_MS);
  return { ...usage, admittedAt, ...(now >= usage.resetDate && { quotaUsed: 0, resetDate: now + QUOTA_LASTS_MS }) };
}

/** Takes one request from the quota and the hourly limit, or says when to come back. */
export function admit(stored: UsageStats, requestsPerHour: number, now: number): UsageStats {
  const usage = usageAt(stored, now);
  if (usage.quotaUsed >= usage.quotaLimit) {
    const hours = Math.ceil((usage.resetDate - now) / HOUR_MS);
    throw new Refusal('forbidden', 'quota_used', msg.quotaUsed({ limit: usage.quotaLimit, hours }));
  }
  const blocking = usage.admittedAt.at(-requestsPerHour);
  if (blocking !== undefined) {
    const minutes = Math.ceil((blocking + HOUR_MS - now) / 60_000);
    throw new Refusal('forbidden', 'rate_limited', msg.rateLimited({ limit: requestsPerHour, minutes }));
  }
  return { ...usage, quotaUsed: usage.quotaUsed + 1, admittedAt: [...usage.admittedAt, now] };
}

export function withOutcome(usage: UsageStats, type: string, succeeded: boolean, tookMs: number): UsageStats {
  const totalRequests = usage.totalRequests + 1;
  return {
    ...usage,
    totalRequests,
    successfulRequests: usage.successfulRequests + Number(succeeded),
    failedRequests: usage.failedRequests + Number(!succeeded),
    averageResponseTime: usage.averageResponseTime + (tookMs - usage.averageResponseTime) / totalRequests,
    requestsByType: { ...usage.requestsByType, [type]: (usage.requestsByType[type] ?? 0) + 1 },
  };
}

export const quotaPercent = ({ quotaUsed, quotaLimit }: UsageStats) => Math.round((100 * quotaUsed) / quotaLimit);

export function quotaColor(percent: number): 'green' | 'yellow' | 'red' {
  if (percent < 70) return 'green';
  return percent < 90 ? 'yellow' : 'red';
}
