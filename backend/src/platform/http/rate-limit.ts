import ipaddr from 'ipaddr.js';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { type Message } from '@domain/messages/message';
import { msg } from '@domain/messages/request.generated';
import type { Settings } from '../settings';
import { Throttled } from './errors';

export interface Allowance {
  /** Completes "Too many …". A limit that is never shown needs none. */
  what?: Message;
  /** In whatever unit the caller takes: requests, or bytes. */
  count: number;
  perMinutes: number;
}

const inMemory = (options: { points: number; duration: number }): RateLimiterAbstract => new RateLimiterMemory(options);

/** Counted in this process's memory, unless `counter` keeps the counts elsewhere. */
export class RateLimit {
  private readonly limiter?: RateLimiterAbstract;

  constructor(
    { rateLimits }: Pick<Settings, 'rateLimits'>,
    private readonly allowance: Allowance,
    counter = inMemory,
  ) {
    if (rateLimits) this.limiter = counter({ points: allowance.count, duration: allowance.perMinutes * 60 });
  }

  async take(key: string, points = 1): Promise<void> {
    try {
      await this.limiter?.consume(key, points);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      // A request that is too large must leave room for smaller ones.
      await this.giveBack(key, points);
      throw this.throttled(refusal);
    }
  }

  /** The refusal that `take` would give, without taking anything. */
  async refusalFor(key: string): Promise<Throttled | undefined> {
    const used = await this.limiter?.get(key);
    return used?.remainingPoints === 0 ? this.throttled(used) : undefined;
  }

  async giveBack(key: string, points = 1): Promise<void> {
    await this.limiter?.reward(key, points);
  }

  /** Like `take`, but says whether there was room. */
  async tryToTake(key: string): Promise<boolean> {
    try {
      await this.take(key);
      return true;
    } catch (error) {
      if (error instanceof Throttled) return false;
      throw error;
    }
  }

  private throttled({ msBeforeNext }: RateLimiterRes): Throttled {
    const minutes = Math.ceil(msBeforeNext / 60_000);
    const { what = msg.requests() } = this.allowance;
    const reason =
      minutes < 120 ? msg.tooMany({ what, minutes }) : msg.tooManyForHours({ what, hours: Math.ceil(minutes / 60) });
    return new Throttled(reason, Math.ceil(msBeforeNext / 1000));
  }
}

/** One IPv6 subscriber has a whole /64, and could use a new address for each request. */
export function networkOf(ip: string): string {
  const address = ipaddr.IPv6.isValid(ip) ? ipaddr.IPv6.parse(ip) : undefined;
  return address && !address.isIPv4MappedAddress() ? address.parts.slice(0, 4).join(':') : ip;
}
