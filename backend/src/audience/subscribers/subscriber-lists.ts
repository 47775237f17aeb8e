import { Injectable } from '@nestjs/common';
import { type AbstractCursor, type Collection, Db, type Filter } from 'mongodb';
import type { Subscriber, SubscriberStatus, SubscriberSummary } from '@domain/api/subscribers';
import { escapePattern, tidy } from '@domain/text';
import { SignedLinks } from '../signed-links';
import { searchKeyOf, type SubscriberDocument, subscribersIn } from './subscriber';

/** Anyone can make up a source. */
const SOURCES_LISTED = 50;

interface Selection {
  status?: SubscriberStatus | 'all';
  search?: string;
}

/** Reads, searches and counts a page's subscribers. */
@Injectable()
export class SubscriberLists {
  private readonly documents: Collection<SubscriberDocument>;

  constructor(
    db: Db,
    private readonly links: SignedLinks,
  ) {
    this.documents = subscribersIn(db);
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
        // Without its page, so that it stays what earlier exports have.
        const unsubscribeUrl = this.links.to('unsubscribe', id);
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
      counts: { subscribed: 0, pending: 0, waiting: 0, unsubscribed: 0, ...counts },
      sources: sources.map(({ _id: name, count }) => ({ name, count })),
    };
  }
}

function filterFor(pageId: string, { status = 'subscribed', search = '' }: Selection): Filter<SubscriberDocument> {
  const literal = escapePattern(searchKeyOf(tidy(search)));
  return { pageId, ...(status !== 'all' && { status }), ...(literal && { searchKey: { $regex: literal } }) };
}
