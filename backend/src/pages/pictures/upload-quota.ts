import { Injectable } from '@nestjs/common';
import { Db, type Document } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { formatBytes, LIMITS } from '@domain/limits';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import { Refusal } from '@domain/refusal';

const noRoom = (reason: Message) => new Refusal('conflict', 'picture_quota', reason);

/** The room for uploads that a page, an account and the whole site each have. */
@Injectable()
export class UploadQuota {
  constructor(
    private readonly db: Db,
    private readonly memberships: Memberships,
    private readonly settings: Settings,
  ) {}

  /** Refuses unless the page can take that many more bytes. Gives the id of the owner whose room they take. */
  async checkPage(pageId: string, bytes: number): Promise<string> {
    if ((await this.bytesOf({ 'metadata.pageId': pageId })) + bytes > LIMITS.pictureQuotaBytes) {
      const limit = formatBytes(LIMITS.pictureQuotaBytes);
      throw noRoom(msg.pageQuota({ limit }));
    }
    const owners = await this.memberships.list({ pageId, role: 'owner' });
    return this.checkOwners(
      owners.map(({ accountId }) => accountId),
      bytes,
    );
  }

  /** One owner with room is enough, so that an agency's other pages never stop its client's. */
  async checkOwners(accountIds: string[], bytes: number): Promise<string> {
    const { accountUploadBytes, siteUploadBytes, operator } = this.settings;
    const accountId = await this.firstWithRoom(accountIds, bytes);
    if (!accountId) {
      throw noRoom(msg.accountQuota({ limit: formatBytes(accountUploadBytes), operator }));
    }
    if ((await this.usedBySite()) + bytes > siteUploadBytes) throw noRoom(msg.siteQuota({ operator }));
    return accountId;
  }

  private async firstWithRoom(accountIds: string[], bytes: number): Promise<string | undefined> {
    for (const accountId of accountIds) {
      const owned = await this.memberships.list({ accountId, role: 'owner' });
      const used = await this.bytesOf({
        $or: [
          { 'metadata.pageId': { $in: owned.map(({ pageId }) => pageId) } },
          // Evidence counts, or reporting one's own page would make room. A page's is spared, as anyone can report it.
          { 'metadata.isFreed': true, 'metadata.chargedTo': accountId },
        ],
      });
      if (used + bytes <= this.settings.accountUploadBytes) return accountId;
    }
    return undefined;
  }

  private async bytesOf(files: Document): Promise<number> {
    const total = await storeIn(this.db, 'pictures.files')
      .aggregate<{ bytes: number }>([{ $match: files }, { $group: { _id: null, bytes: { $sum: '$length' } } }])
      .next();
    return total?.bytes ?? 0;
  }

  /** From MongoDB's running total, as adding up every file would take long on a large site. */
  private async usedBySite(): Promise<number> {
    const shards = await storeIn(this.db, 'pictures.chunks')
      .aggregate<{ storageStats: { size: number } }>([{ $collStats: { storageStats: {} } }])
      .toArray();
    return shards.reduce((sum, { storageStats }) => sum + storageStats.size, 0);
  }
}
