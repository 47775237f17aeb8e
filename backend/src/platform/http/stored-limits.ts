import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { RateLimiterMongo } from 'rate-limiter-flexible';
import { keyedHash, Secrets } from '../secrets';
import { Settings } from '../settings';
import type { StoreName } from '../stores';
import { type Allowance, RateLimit } from './rate-limit';

/** Limits that hold across processes and restarts, for whatever guards accounts or causes mail. */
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
      const store = { storeClient: this.db, tableName: 'attempts' satisfies StoreName, disableIndexesCreation: true };
      const counter = new RateLimiterMongo({ ...options, ...store });
      // Hashed, so that no IP address or email address is stored.
      counter.getKey = (key) => keyedHash(this.secrets.credentials, `${name} ${key}`);
      return counter;
    });
  }
}
