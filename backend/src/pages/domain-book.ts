import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Db } from 'mongodb';
import pLimit from 'p-limit';
import { hostKey } from '@domain/hosts/host';
import type { Message } from '@domain/messages/message';
import type { SiteAddress } from '@domain/page/page-path';
import { announceToAll } from '@projections/announcements/receipts';
import { pagesProjector } from '@projections/pages/pages-projector';
import { waitOutFailover } from '../platform/failover';
import { Logger } from '../platform/logger';
import { DOMAINS, ReadModels } from '../platform/read-models';
import { Settings } from '../platform/settings';
import { storeIn } from '../platform/stores';

/** A page's claim to a domain. It has one at most. */
export interface StoredDomain {
  /** The id of the page that this domain shows. */
  _id: string;
  host: string;
  /** Its `hostKey`, once it is proven. Only that is unique, so an unproven claim blocks nobody. */
  verifiedKey?: string;
  /** When it was verified, or the page's address last moved to it or away. */
  verifiedAt?: Date;
  /** Attached on the operator's word, so it needs no TXT record. */
  isVouched?: boolean;
  /** Verified and served, but its records do not lead to this site. So it is not the page's address. */
  leadsElsewhere?: true;
  problems: (Message | string)[];
  checkedAt?: Date;
  checkAt?: Date;
  /** Since when a verified domain has lacked its TXT record. */
  missingSince?: Date;
  expiresAt?: Date;
}

/** The host that the page's address has moved to, if any. */
export const addressHostOf = (domain?: StoredDomain) =>
  domain?.verifiedKey && !domain.leadsElsewhere ? domain.host : undefined;

export const domainsIn = (db: Db) => storeIn<StoredDomain>(db, 'domains');

/** Without `pageIds`, any of them may have changed. */
export const announceDomains = (db: Db, pageIds?: string[]) =>
  announceToAll(db, {
    projector: DOMAINS.name,
    changes: pageIds?.map((pageId) => ({ pageId, isPublic: true })) ?? 'everything',
  });

/** The verified domains. They are held in memory, as every request asks. */
@Injectable()
export class DomainBook implements OnModuleInit {
  private readonly byPage = new Map<string, StoredDomain>();
  private readonly byKey = new Map<string, string>();
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly db: Db,
    private readonly readModels: ReadModels,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {
    readModels.reloadOnChange(DOMAINS, (changes) =>
      this.reload(changes === 'everything' ? undefined : changes.map(({ pageId }) => pageId)),
    );
  }

  onModuleInit(): Promise<void> {
    return waitOutFailover(this.logger, () => this.reload());
  }

  get size(): number {
    return this.byPage.size;
  }

  /** Takes a Host header. */
  pageAt(host = ''): string | undefined {
    if (this.byKey.size === 0) return undefined;
    // Most are sent just as their key is spelt.
    return this.byKey.get(host) ?? this.byKey.get(hostKey(host.toLowerCase().replace(/:\d+$/, '')));
  }

  of(pageId: string): StoredDomain | undefined {
    return this.byPage.get(pageId);
  }

  /** A domain is reached through the same proxy as the site, so by the same scheme and port. */
  addressOf(pageId: string): SiteAddress {
    const { publicUrl, rootPage } = this.settings;
    const hostname = addressHostOf(this.byPage.get(pageId));
    return { publicUrl, rootPage, ownOrigin: hostname && Object.assign(new URL(publicUrl), { hostname }).origin };
  }

  reload(pageIds?: string[]): Promise<void> {
    return this.oneAtATime(async () => {
      const stored = await domainsIn(this.db)
        .find({ verifiedKey: { $exists: true }, _id: pageIds && { $in: pageIds } })
        .toArray();
      const found = new Map(stored.map((domain) => [domain._id, domain]));
      const changed = [...new Set(pageIds ?? [...this.byPage.keys(), ...found.keys()])].filter(
        (id) =>
          this.byPage.get(id)?.host !== found.get(id)?.host ||
          this.byPage.get(id)?.leadsElsewhere !== found.get(id)?.leadsElsewhere,
      );
      for (const id of changed) {
        const key = this.byPage.get(id)?.verifiedKey ?? '';
        if (this.byKey.get(key) === id) this.byKey.delete(key);
        this.byPage.delete(id);
      }
      for (const domain of stored) {
        this.byPage.set(domain._id, domain);
        this.byKey.set(hostKey(domain.host), domain._id);
      }
      // Their cached HTML, and whoever has them open, still have the old address.
      this.readModels.hear({
        projector: pagesProjector.name,
        changes: changed.map((pageId) => ({ pageId, isPublic: true })),
      });
    });
  }
}
