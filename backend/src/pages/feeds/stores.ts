import { hash } from 'node:crypto';
import type { Binary, Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { FeedContent, FeedItem } from '@domain/blocks/kinds/feed';
import type { Message } from '@domain/messages/message';

export const shortHash = (text: string | Buffer) => hash('sha256', text).slice(0, 20);

/** A run of failures, and when to try again. */
export interface Attempts {
  dueAt: Date;
  failures: number;
  failingSince: Date | null;
  problem: Message | null;
}

/** One feed, however many pages show it. Its id is the hash of its address. */
export interface Source extends Attempts {
  _id: string;
  /** Missing until it has been read once. */
  content?: Omit<FeedContent, 'problem'>;
  /** The headers that make the next request conditional. */
  validators?: Record<string, string>;
  /** For a server that ignores those. */
  bodyHash?: string;
  /** By the hash of each picture's address, so that none is fetched twice. */
  pictureIds?: Record<string, string | null>;
  /** A page's job is fetching it, until `dueAt` at the latest. */
  isBeingFetched: boolean;
  expiresAt: Date;
}

/** What one page knows of the address in one of its blocks. Its attempts are those to find the feed, and then the feed's. */
export interface Subscription extends Attempts, Pick<FeedContent, 'title' | 'siteUrl'> {
  _id: string;
  pageId: string;
  url: string;
  feedUrl?: string;
  /** Whether the owners have heard of the present run of failures. */
  wasTold: boolean;
}

/** It is kept once it has left its feed, for reports and the page as it was. */
export interface ShownItem extends FeedItem {
  _id: string;
  pageId: string;
  subscriptionId: string;
  /** Its place in the feed, the last time that it was in it. */
  rank: number;
  shownFrom: Date;
  shownUntil: Date | null;
}

export const subscriptionIdOf = (pageId: string, url: string) => `${pageId}/${shortHash(url)}`;

export const sourcesIn = (db: Db) => storeIn<Source>(db, 'feeds');
export const subscriptionsIn = (db: Db) => storeIn<Subscription>(db, 'feedSubscriptions');
export const shownItemsIn = (db: Db) => storeIn<ShownItem>(db, 'feedItems');
export const feedPicturesIn = (db: Db) => storeIn<{ _id: string; webp: Binary; expiresAt: Date }>(db, 'feedPictures');
