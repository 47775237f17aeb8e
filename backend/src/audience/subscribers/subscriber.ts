import type { Db } from 'mongodb';
import { keyedHash, type Secrets } from '@backend/platform/secrets';
import { storeIn } from '@backend/platform/stores';
import { emailKey } from '@domain/accounts/email';
import { KEPT_DAYS, type Subscriber } from '@domain/api/subscribers';
import { DAY_MS } from '@domain/traffic/period';
import type { Visit } from '../results';

export interface SubscriberDocument extends Omit<Subscriber, 'id' | 'consentedAt' | 'confirmedAt' | 'unsubscribeUrl'> {
  _id: string;
  pageId: string;
  /** The address and the name, in lower case. */
  searchKey: string;
  consentedAt: Date;
  /** The time of an earlier consent, if they gave another while on the list. */
  listedAt?: Date;
  confirmedAt: Date | null;
  expiresAt?: Date;
  /** It is for one mail about a release, and no part of the list. */
  isReminder?: true;
  /** For a reminder: the id that its address has, or would have, on the list. */
  listId?: string;
  /** For a reminder: the owners have heard that its release is out without a service. */
  isHeldUp?: true;
  /** The PDF that its form offered. */
  fileId?: string | null;
  /** Until it is confirmed: each form that it has used, with the file and the welcome on offer then. */
  forms?: Pick<FormEntry, 'blockId' | 'fileId' | 'welcome'>[];
  /** Until it is confirmed. */
  visit?: Visit;
  /** Every other form that it has used. */
  otherBlockIds?: string[];
  /** Names the sign-up that awaits confirmation, so that the link in an earlier mail cannot confirm a later one. */
  nonce?: string;
  /** A new sign-up of an address that left, or never confirmed. It replaces the record only once it is confirmed. */
  rejoining?: Consent & { consentedAt: Date };
  /** The ids that other spellings of this address had in format 2. Links in mail still carry them. */
  formerIds?: string[];
}

export type Consent = Pick<
  SubscriberDocument,
  'pageId' | 'blockId' | 'email' | 'name' | 'consent' | 'source' | 'isReminder' | 'fileId' | 'visit'
>;

/** With its form's welcome text, as the form may be gone by the time that is sent. */
export type FormEntry = Consent & { welcome?: string };

export const subscribersIn = (db: Db) => storeIn<SubscriberDocument>(db, 'subscribers');

/** The ids of those who left, or whose address was refused. They outlast the record, so that no import brings one back. */
export const suppressionsIn = (db: Db) => storeIn<{ _id: string; pageId: string }>(db, 'suppressions');

/** One address has one id on a page's list, so its unsubscribe link works even after it has left and come back. */
export const subscriberIdOf = (secrets: Secrets, { pageId, email, blockId, isReminder }: Consent) =>
  keyedHash(secrets.subscriber, `id ${pageId} ${emailKey(email)}${isReminder ? ` ${blockId}` : ''}`).slice(0, 22);

export const listIdOf = (secrets: Secrets, consent: Consent) =>
  subscriberIdOf(secrets, { ...consent, isReminder: undefined });

/** An address on a page's list, whether or not it has a record there. */
export type ListAddress = Pick<SubscriberDocument, '_id' | 'pageId'>;

export const listAddressOf = ({ _id, listId, pageId }: SubscriberDocument): ListAddress => ({
  _id: listId ?? _id,
  pageId,
});

export const searchKeyOf = (text: string) => text.normalize().toLowerCase();
export const expiryOf = (status: keyof typeof KEPT_DAYS) => new Date(Date.now() + KEPT_DAYS[status] * DAY_MS);

export const recordOf = (consent: Consent, consentedAt: Date) => ({
  ...consent,
  searchKey: searchKeyOf(`${consent.email} ${consent.name}`),
  consentedAt,
  confirmedAt: null,
});
