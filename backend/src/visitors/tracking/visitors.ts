import { hash as digest } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import { Db } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { Secrets, sharedSecret } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { visitorIdOf } from '@domain/page/visitor-id';
import type { VisitFacts } from '@domain/traffic/events';
import { localTime } from '@projections/traffic/calendar';
import type { TrackedPage } from './seen-pages';

/** What the request itself says of its sender. The address is used, and never stored. */
export interface Sender {
  ip: string;
  userAgent: string;
  country?: string;
  /** Do Not Track or Global Privacy Control. */
  optsOut: boolean;
  /** Set if the sender is signed in. */
  accountId?: string;
}

/** 132 bits. */
const HASH_LENGTH = 22;
/** The last time zone on Earth ends a date this long after UTC begins it. */
const DATE_LASTS_HOURS = 36;

@Injectable()
export class Visitors {
  private readonly salts = new LRUCache<string, string>({
    max: 3,
    ttl: 60 * 60_000,
    ttlAutopurge: true,
    fetchMethod: (date) => {
      const expiresAt = DateTime.fromISO(date, { zone: 'utc' }).plus({ hours: DATE_LASTS_HOURS });
      return sharedSecret(this.db, `salt:${date}`, expiresAt.toJSDate());
    },
  });

  constructor(
    private readonly db: Db,
    private readonly memberships: Memberships,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  /** What a page's own team does is not counted. */
  async isMember(pageId: string, { accountId }: Sender): Promise<boolean> {
    if (!accountId) return false;
    // A cookie from format 1 names the owner's page.
    return accountId === pageId || (await this.memberships.find(accountId, pageId)) !== null;
  }

  /** The page is part of the hash, so that one person cannot be followed from page to page. */
  async identify(
    page: TrackedPage,
    sender: Sender,
    anonId?: string,
  ): Promise<Pick<VisitFacts, 'visitor' | 'visitorKind'>> {
    // SHA-3 needs only a prefix to be keyed, which is several times faster than an HMAC.
    const hash = (key: string, identity: string) =>
      digest('sha3-256', `${key} ${page.id} ${identity}`, 'base64url').slice(0, HASH_LENGTH);
    if (anonId && !sender.optsOut && visitorIdOf(page, this.settings) === 'stored') {
      return { visitor: hash(this.secrets.visitor, anonId), visitorKind: 'stored' };
    }
    const salt = await this.salts.forceFetch(localTime(Date.now(), page.timeZone).day);
    return { visitor: hash(salt, `${sender.ip} ${sender.userAgent}`), visitorKind: 'daily' };
  }
}
