import { isIPv6 } from 'node:net';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../installation/settings';
import { Throttled } from './errors';

interface Allowance {
  /** Completes "Too many …". */
  what: string;
  count: number;
  perMinutes: number;
}

/** Counted in this process's memory, since IP addresses are stored nowhere. */
export class RateLimit {
  private readonly limiter?: RateLimiterMemory;

  constructor(
    { rateLimits }: Settings,
    private readonly allowance: Allowance,
  ) {
    if (rateLimits)
      this.limiter = new RateLimiterMemory({ points: allowance.count, duration: allowance.perMinutes * 60 });
  }

  async take(key: string): Promise<void> {
    try {
      await this.limiter?.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const minutes = Math.ceil(refusal.msBeforeNext / 60_000);
      const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
      throw new Throttled(
        `Too many ${this.allowance.what}. Try again in ${wait}.`,
        Math.ceil(refusal.msBeforeNext / 1000),
      );
    }
  }

  async giveBack(key: string): Promise<void> {
    await this.limiter?.reward(key);
  }
}

/** One IPv6 subscriber has a whole /64, and could use a new address for each request. */
export function networkOf(ip: string): string {
  if (!isIPv6(ip) || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}
