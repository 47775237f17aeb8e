import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type AbstractCursor, type ClientSession, type Collection, Db, type Filter } from 'mongodb';
import { inTransaction, unlessDuplicate } from '@backend/platform/database';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Mailer } from '@backend/platform/mail/mailer';
import { keyedHash, Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { emailKey } from '@domain/accounts/email';
import { KEPT_DAYS, type Subscriber, type SubscriberStatus, type SubscriberSummary } from '@domain/api/subscribers';
import { escapePattern, tidy } from '@domain/text';

/** Anyone can make up a source. */
const SOURCES_LISTED = 50;
const DAY_MS = 24 * 60 * 60_000;

export interface SubscriberDocument extends Omit<Subscriber, 'id' | 'consentedAt' | 'confirmedAt' | 'unsubscribeUrl'> {
  _id: string;
  pageId: string;
  /** The address and the name, in lower case. */
  searchKey: string;
  consentedAt: Date;
  confirmedAt: Date | null;
  expiresAt?: Date;
  /** Names the sign-up that awaits confirmation, so that the link in an earlier mail cannot confirm a later one. */
  nonce?: string;
  /** A new sign-up of an address that left. It replaces the record only once it is confirmed. */
  rejoining?: Consent & { consentedAt: Date };
  /** The ids that other spellings of this address had in format 2. Links in mail still carry them. */
  formerIds?: string[];
}

/** A sign-up that awaits the link in its mail. */
export interface Unconfirmed {
  id: string;
  nonce?: string;
}

export type Consent = Pick<SubscriberDocument, 'pageId' | 'blockId' | 'email' | 'name' | 'consent' | 'source'>;

export interface Selection {
  status?: SubscriberStatus | 'all';
  search?: string;
}

export interface SubscriberAdded {
  pageId: string;
  subscriberId: string;
  time: Date;
}

/** For the page's webhooks. */
export const SUBSCRIBER_ADDED: JobType<SubscriberAdded> = {
  name: 'subscriber-added',
  concurrency: 2,
  backoff: doubling(60),
};

export const signupTopic = (subscriberId: string) => `sign-up ${subscriberId}`;

type LinkAction = 'confirm' | 'unsubscribe';

const NO_REQUEST = { nonce: true, rejoining: true } as const;

const searchKeyOf = (text: string) => text.normalize().toLowerCase();
const expiryOf = (status: keyof typeof KEPT_DAYS) => new Date(Date.now() + KEPT_DAYS[status] * DAY_MS);

/** A page's mailing list. It is visitors' personal data, so it stays out of the log. */
@Injectable()
export class Subscribers {
  private readonly documents: Collection<SubscriberDocument>;

  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.documents = storeIn(db, 'subscribers');
  }

  unsubscribeLink(id: string): string {
    return this.link('unsubscribe', id);
  }

  confirmLink({ id, nonce }: Unconfirmed): string {
    return this.link('confirm', nonce ? `${id}~${nonce}` : id);
  }

  /** With the consent that the link would confirm, if it is a confirmation link that still works. */
  async behindLink(action: LinkAction, token: string): Promise<{ subscriber?: SubscriberDocument; asksFor?: string }> {
    const [id, nonce] = unsign(this.secrets.subscriber + action, token)?.split('~') ?? [];
    const subscriber = id && (await this.documents.findOne({ $or: [{ _id: id }, { formerIds: id }] }));
    if (!subscriber) return {};
    const isCurrent = action === 'confirm' && nonce === subscriber.nonce;
    return { subscriber, asksFor: isCurrent ? unconfirmedConsentOf(subscriber)?.consent : undefined };
  }

  /** For a site without mail. Anyone can type any address, so one that is subscribed, or has left, stays as it is. */
  async add(consent: Consent): Promise<void> {
    const [_id, time] = [this.idOf(consent), new Date()];
    const record = { ...recordOf(consent, time), status: 'subscribed' } as const;
    await inTransaction(this.db, async (session) => {
      await this.documents.replaceOne({ _id, status: 'pending' }, record, { upsert: true, session });
      await this.announce({ pageId: consent.pageId, subscriberId: _id, time }, session);
    }).catch(unlessDuplicate);
  }

  /** Records a sign-up that needs confirming. Gives nothing for an address that is subscribed. */
  async request(consent: Consent): Promise<Unconfirmed | undefined> {
    const [_id, consentedAt, nonce] = [this.idOf(consent), new Date(), randomBytes(6).toString('base64url')];
    const pending = { ...recordOf(consent, consentedAt), expiresAt: expiryOf('pending') };
    // Sent twice, a sign-up keeps its nonce, and so its link.
    await this.documents
      .updateOne({ _id, status: 'pending' }, { $set: pending, $setOnInsert: { nonce } }, { upsert: true })
      .catch(unlessDuplicate);
    await this.documents.updateOne(
      { _id, status: 'unsubscribed' },
      // The record of leaving must outlast the link.
      { $set: { rejoining: { ...consent, consentedAt } }, $max: { expiresAt: pending.expiresAt } },
    );
    await this.documents.updateOne({ _id, status: 'unsubscribed', nonce: { $exists: false } }, { $set: { nonce } });
    const stored = await this.documents.findOne({ _id, status: { $ne: 'subscribed' } });
    return stored ? { id: _id, nonce: stored.nonce } : undefined;
  }

  confirm({ _id, pageId, status, nonce, rejoining }: SubscriberDocument): Promise<void> {
    const confirmed = {
      ...(rejoining && recordOf(rejoining, rejoining.consentedAt)),
      status: 'subscribed' as const,
      confirmedAt: new Date(),
    };
    return inTransaction(this.db, async (session) => {
      const { matchedCount } = await this.documents.updateOne(
        { _id, status, nonce: nonce ?? { $exists: false } },
        { $set: confirmed, $unset: { expiresAt: true, ...NO_REQUEST } },
        { session },
      );
      if (matchedCount > 0) await this.announce({ pageId, subscriberId: _id, time: confirmed.confirmedAt }, session);
    });
  }

  /** Drops a sign-up that was never confirmed, and leaves no trace of it. */
  async withdraw(_id: string): Promise<void> {
    await this.documents.deleteOne({ _id, status: 'pending' });
    await this.documents.updateOne({ _id, status: 'unsubscribed' }, { $unset: NO_REQUEST });
    await this.mailer.cancel(signupTopic(_id));
  }

  async unsubscribe(_id: string): Promise<void> {
    await this.withdraw(_id);
    await this.documents.updateOne(
      { _id, status: 'subscribed' },
      { $set: { status: 'unsubscribed', expiresAt: expiryOf('unsubscribed') } },
    );
  }

  async delete(pageId: string, _id: string): Promise<void> {
    const { deletedCount } = await this.documents.deleteOne({ _id, pageId });
    if (deletedCount > 0) await this.mailer.cancel(signupTopic(_id));
  }

  count(pageId: string, selection: Selection): Promise<number> {
    return this.documents.countDocuments(filterFor(pageId, selection));
  }

  /** Newest first. */
  find(pageId: string, selection: Selection, part?: { skip: number; limit: number }): AbstractCursor<Subscriber> {
    return this.documents
      .find(filterFor(pageId, selection), { sort: { consentedAt: -1 }, batchSize: 500, ...part })
      .map(({ _id: id, email, name, status, consent, source, blockId, ...at }) => {
        const times = { consentedAt: at.consentedAt.toISOString(), confirmedAt: at.confirmedAt?.toISOString() ?? null };
        const unsubscribeUrl = this.unsubscribeLink(id);
        return { id, email, name, status, consent, ...times, source, blockId, unsubscribeUrl };
      });
  }

  async summary(pageId: string): Promise<SubscriberSummary> {
    const tally = (field: string) => [
      { $group: { _id: `$_id.${field}`, count: { $sum: '$count' } } },
      { $sort: { count: -1, _id: 1 } },
    ];
    const [{ statuses = [], sources = [] } = {}] = await this.documents
      .aggregate<Record<string, { _id: string; count: number }[]>>([
        { $match: { pageId } },
        { $group: { _id: { status: '$status', source: '$source' }, count: { $sum: 1 } } },
        {
          $facet: {
            statuses: tally('status'),
            sources: [{ $match: { '_id.status': 'subscribed' } }, ...tally('source'), { $limit: SOURCES_LISTED }],
          },
        },
      ])
      .toArray();
    const counts = Object.fromEntries(statuses.map(({ _id, count }) => [_id, count]));
    return {
      counts: { subscribed: 0, pending: 0, unsubscribed: 0, ...counts },
      sources: sources.map(({ _id: name, count }) => ({ name, count })),
    };
  }

  private async announce(added: SubscriberAdded, session: ClientSession): Promise<void> {
    const { pageId, subscriberId } = added;
    if (this.settings.webhooks)
      await this.jobs.add(SUBSCRIBER_ADDED, added, { id: `subscriber.${subscriberId}`, pageId }, session);
  }

  /** One address has one id on a page, so its unsubscribe link works even after it has left and come back. */
  private idOf({ pageId, email }: Consent): string {
    return keyedHash(this.secrets.subscriber, `id ${pageId} ${emailKey(email)}`).slice(0, 22);
  }

  private link(action: LinkAction, value: string): string {
    return `${this.settings.publicUrl}/list/${action}/${sign(this.secrets.subscriber + action, value)}`;
  }
}

const recordOf = (consent: Consent, consentedAt: Date) => ({
  ...consent,
  searchKey: searchKeyOf(`${consent.email} ${consent.name}`),
  consentedAt,
  confirmedAt: null,
});

function unconfirmedConsentOf(subscriber: SubscriberDocument): Consent | undefined {
  const request = subscriber.status === 'pending' ? subscriber : subscriber.rejoining;
  return request && Date.now() - request.consentedAt.getTime() < KEPT_DAYS.pending * DAY_MS ? request : undefined;
}

function filterFor(pageId: string, { status = 'subscribed', search = '' }: Selection): Filter<SubscriberDocument> {
  const literal = escapePattern(searchKeyOf(tidy(search)));
  return { pageId, ...(status !== 'all' && { status }), ...(literal && { searchKey: { $regex: literal } }) };
}
