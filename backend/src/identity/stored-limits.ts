import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { RateLimiterMongo } from 'rate-limiter-flexible';
import { type Allowance, RateLimit } from '../platform/http/rate-limit';
import { keyedHash, Secrets } from '../platform/secrets';
import { Settings } from '../platform/settings';
import type { StoreName } from '../platform/stores';

/** Limits that hold across processes and restarts. */
@Injectable()
export class StoredLimits {
  constructor(
    private readonly db: Db,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  /** One that `isAlwaysOn` ignores RATE_LIMITS=off. */
  create(name: string, allowance: Allowance, { isAlwaysOn = false } = {}): RateLimit {
    return new RateLimit({ rateLimits: isAlwaysOn || this.settings.rateLimits }, allowance, (options) => {
      const tableName: StoreName = 'attempts';
      const counter = new RateLimiterMongo({
        ...options,
        storeClient: this.db,
        tableName,
        disableIndexesCreation: true,
      });
      // Hashed, so that no IP address or email address is stored.
      counter.getKey = (key) => keyedHash(this.secrets.credentials, `${name} ${key}`);
      return counter;
    });
  }
}

/** Counts a guess before it is checked and gives it back if it was right, so that parallel guesses count too. */
export async function countingMisses<Found>(
  limits: [RateLimit, string][],
  guess: () => Promise<Found>,
): Promise<Found> {
  for (const [limit, key] of limits) await limit.take(key);
  const found = await guess();
  if (found) await Promise.all(limits.map(([limit, key]) => limit.giveBack(key)));
  return found;
}
