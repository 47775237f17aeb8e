import { Injectable } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { Accounts } from '@backend/identity/accounts';
import { PageReader } from '@backend/pages/page-reader';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { msg } from '@domain/messages/audience.generated';
import { Refusal } from '@domain/refusal';
import { DAY_MS } from '@domain/traffic/period';

export const notPublished = () => new Refusal('conflict', 'page_not_published', msg.mailNeedsPublishedPage());

export const nextUtcDay = () => new Date((Math.floor(Date.now() / DAY_MS) + 1) * DAY_MS);

/** How much mail a page may send in a UTC day, so that an open site is of no use to a spammer. */
@Injectable()
export class MailAllowance {
  private readonly counts;

  constructor(
    db: Db,
    private readonly reader: PageReader,
    private readonly memberships: Memberships,
    private readonly accounts: Accounts,
    private readonly settings: Settings,
  ) {
    this.counts = storeIn<{ _id: string; count: number; expiresAt: Date }>(db, 'mailCounts');
  }

  /** A page is trusted by an operator's word, or by being theirs. Closing sign-ups says nothing of those already in. */
  async of(pageId: string): Promise<{ _id: string; isTrusted: boolean; limit: number; left: number }> {
    const ownerIds = (await this.memberships.list({ pageId, role: 'owner' })).map(({ accountId }) => accountId);
    const isTrusted =
      (await this.reader.current(pageId)).isTrusted ||
      [...(await this.accounts.byIds(ownerIds)).values()].some(({ isOperator }) => isOperator);
    // An account's untrusted pages share one allowance, as it can make a hundred of them.
    const _id = `${nextUtcDay().toISOString()} ${(!isTrusted && ownerIds[0]) || `page ${pageId}`}`;
    const limit = isTrusted ? this.settings.trustedMailLimit : this.settings.mailLimit;
    const used = (await this.counts.findOne({ _id }))?.count ?? 0;
    return { _id, isTrusted, limit, left: Math.max(0, limit - used) };
  }

  /** All of it or nothing. */
  async take(pageId: string, count: number, session?: ClientSession): Promise<boolean> {
    const { _id, limit } = await this.of(pageId);
    await this.counts.updateOne(
      { _id },
      { $setOnInsert: { count: 0, expiresAt: nextUtcDay() } },
      { upsert: true, session },
    );
    const taken = await this.counts.updateOne(
      { _id, count: { $lte: limit - count } },
      { $inc: { count } },
      { session },
    );
    return taken.matchedCount > 0;
  }

  async giveBack(pageId: string, count: number): Promise<void> {
    const { _id } = await this.of(pageId);
    await this.counts.updateOne({ _id }, [{ $set: { count: { $max: [0, { $subtract: ['$count', count] }] } } }]);
  }
}
