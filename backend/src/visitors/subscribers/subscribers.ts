import { Injectable } from '@nestjs/common';
import { type AbstractCursor, type Collection, Db, type Filter } from 'mongodb';
import { emailKey } from '../../../../domain/accounts/credentials';
import {
  KEPT_DAYS,
  type Subscriber,
  type SubscriberStatus,
  type SubscriberSummary,
} from '../../../../domain/api/subscribers';
import { escapePattern, tidy } from '../../../../domain/text';
import { isDuplicateKey } from '../../platform/database';
import { keyedHash, Secrets, sign, unsign } from '../../platform/secrets';
import { Settings } from '../../platform/settings';
import { storeIn } from '../../platform/stores';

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
  /** Has just subscribed, which webhooks have yet to hear. */
  isNews?: true;
  expiresAt?: Date;
}

export type Consent = Pick<SubscriberDocument, 'pageId' | 'blockId' | 'email' | 'name' | 'consent' | 'source'>;

export interface Selection {
  status?: SubscriberStatus | 'all';
  search?: string;
}

const expiryOf = (status: keyof typeof KEPT_DAYS) => new Date(Date.now() + KEPT_DAYS[status] * DAY_MS);

/** A page's mailing list. It is visitors' personal data, so it stays out of the log. */
@Injectable()
export class Subscribers {
  private readonly documents: Collection<SubscriberDocument>;

  constructor(
    db: Db,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.documents = storeIn(db, 'subscribers');
  }

  /** One address has one id on a page, so its links work even after it has left and come back. */
  idOf({ pageId, email }: Pick<Consent, 'pageId' | 'email'>): string {
    return keyedHash(this.secrets.subscriber, `id ${pageId} ${emailKey(email)}`).slice(0, 22);
  }

  linkTo(action: 'confirm' | 'unsubscribe', id: string): string {
    return `${this.settings.publicUrl}/list/${action}/${sign(this.secrets.subscriber + action, id)}`;
  }

  async behindLink(action: 'confirm' | 'unsubscribe', token: string): Promise<SubscriberDocument | null> {
    const _id = unsign(this.secrets.subscriber + action, token);
    return _id ? this.documents.findOne({ _id }) : null;
  }

  /** Says whether it was recorded. Anyone can type any address, so one that is subscribed stays as it is. */
  async record(consent: Consent, status: 'subscribed' | 'pending'): Promise<boolean> {
    const document = {
      ...consent,
      status,
      searchKey: emailKey(`${consent.email} ${consent.name}`),
      consentedAt: new Date(),
      confirmedAt: null,
      ...(status === 'pending' ? { expiresAt: expiryOf(status) } : { isNews: true as const }),
    };
    try {
      await this.documents.replaceOne({ _id: this.idOf(consent), status: { $ne: 'subscribed' } }, document, {
        upsert: true,
      });
      return true;
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
  }

  async confirm(_id: string): Promise<void> {
    await this.documents.updateOne(
      { _id, status: 'pending' },
      { $set: { status: 'subscribed', confirmedAt: new Date(), isNews: true }, $unset: { expiresAt: true } },
    );
  }

  /** Someone who never confirmed leaves no trace. */
  async unsubscribe(_id: string): Promise<void> {
    await this.documents.deleteOne({ _id, status: 'pending' });
    await this.documents.updateOne(
      { _id, status: 'subscribed' },
      { $set: { status: 'unsubscribed', expiresAt: expiryOf('unsubscribed') } },
    );
  }

  async delete(pageId: string, _id: string): Promise<void> {
    await this.documents.deleteOne({ _id, pageId });
  }

  count(pageId: string, selection: Selection): Promise<number> {
    return this.documents.countDocuments(filterFor(pageId, selection));
  }

  /** Newest first. */
  find(pageId: string, selection: Selection, part?: { skip: number; limit: number }): AbstractCursor<Subscriber> {
    return this.documents
      .find(filterFor(pageId, selection), { sort: { consentedAt: -1 }, batchSize: 500, ...part })
      .map((document) => {
        const { _id: id, email, name, status, consent, source, blockId } = document;
        const times = {
          consentedAt: document.consentedAt.toISOString(),
          confirmedAt: document.confirmedAt?.toISOString() ?? null,
        };
        return {
          id,
          email,
          name,
          status,
          consent,
          ...times,
          source,
          blockId,
          unsubscribeUrl: this.linkTo('unsubscribe', id),
        };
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
}

function filterFor(pageId: string, { status = 'subscribed', search = '' }: Selection): Filter<SubscriberDocument> {
  const literal = escapePattern(emailKey(tidy(search)));
  return { pageId, ...(status !== 'all' && { status }), ...(literal && { searchKey: { $regex: literal } }) };
}
