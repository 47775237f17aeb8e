import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { RateLimiterMongo } from 'rate-limiter-flexible';
import { Refusal } from '@domain/refusal';
import { type Charge, giveBackAll, takeAll } from '../platform/http/charges';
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
      const store = { storeClient: this.db, tableName: 'attempts' satisfies StoreName, disableIndexesCreation: true };
      const counter = new RateLimiterMongo({ ...options, ...store });
      // Hashed, so that no IP address or email address is stored.
      counter.getKey = (key) => keyedHash(this.secrets.credentials, `${name} ${key}`);
      return counter;
    });
  }
}

/** Who is guessing, or asking for a message. */
export interface Requester {
  ip: string;
  /** Signed in to the account in question, or in a browser that has been. */
  isOwner?: boolean;
}

/** An account's owner is counted apart, so that strangers cannot use up the owner's allowance. */
export const subjectFor = ({ isOwner }: Pick<Requester, 'isOwner'>, name: string) => (isOwner ? `owner ${name}` : name);

/** Counts a guess before it is checked and gives it back if it was right, so that parallel guesses count too. */
export async function countingMisses(charges: Charge[], guess: () => Promise<boolean>): Promise<boolean> {
  await takeAll(charges);
  const isRight = await guess();
  if (isRight) await giveBackAll(charges);
  return isRight;
}

/** A mail that the site's own mail server turns away uses up no allowance. A refused address or text does, or one could try them without limit. */
export async function refundedOnFailure<Result>(charges: Charge[], work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'mail_failed') await giveBackAll(charges);
    throw error;
  }
}
