import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db, type Filter } from 'mongodb';
import { inTransaction } from '@backend/platform/database';
import type { JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { MAIL_BACKOFF, Mailer } from '@backend/platform/mail/mailer';
import { Secrets } from '@backend/platform/secrets';
import { KEPT_DAYS } from '@domain/api/subscribers';
import { DAY_MS } from '@domain/traffic/period';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import { Results } from '../results';
import { SignedLinks } from '../signed-links';
import { WebhookTriggers } from '../webhook-triggers';
import {
  type Consent,
  expiryOf,
  type FormEntry,
  type ListAddress,
  listIdOf,
  recordOf,
  type SubscriberDocument,
  subscriberIdOf,
  subscribersIn,
  suppressionsIn,
} from './subscriber';

/** A sign-up that awaits the link in its mail. */
export interface Unconfirmed {
  id: string;
  nonce?: string;
}

export interface Welcome extends Pick<FormEntry, 'pageId' | 'blockId' | 'fileId' | 'welcome'> {
  subscriberId: string;
  time: Date;
}

export const WELCOME: JobType<Welcome> = { name: 'welcome-mail', concurrency: 5, backoff: MAIL_BACKOFF };

export const signupTopic = (subscriberId: string) => `sign-up ${subscriberId}`;

const remindersOf = ({ _id, pageId }: ListAddress): Filter<SubscriberDocument> => ({
  pageId,
  status: { $in: ['pending', 'waiting'] },
  listId: _id,
});

const NO_REQUEST = { nonce: true, rejoining: true, visit: true, forms: true } as const;

/** Joining and leaving a page's mailing list. It is visitors' personal data, so it stays out of the log. */
@Injectable()
export class Subscribers {
  private readonly documents: Collection<SubscriberDocument>;

  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly secrets: Secrets,
    private readonly links: SignedLinks,
    private readonly results: Results,
    private readonly webhooks: WebhookTriggers,
  ) {
    this.documents = subscribersIn(db);
  }

  /** With the sign-up that the link would confirm, if it is a confirmation link that still works. */
  async behindLink(
    action: 'confirm' | 'unsubscribe',
    token: string,
  ): Promise<{ subscriber?: SubscriberDocument; request?: Consent }> {
    const [id, nonce] = this.links.valuesIn(action, token);
    const subscriber = id && (await this.documents.findOne({ $or: [{ _id: id }, { formerIds: id }] }));
    if (!subscriber) return {};
    const isCurrent = action === 'confirm' && nonce === subscriber.nonce;
    return { subscriber, request: isCurrent ? unconfirmedConsentOf(subscriber) : undefined };
  }

  /** For a site without mail. Anyone can type any address, so one that is subscribed, or has left, stays as it is. */
  async add({ visit, ...consent }: Consent): Promise<void> {
    const _id = subscriberIdOf(this.secrets, consent);
    const record = { ...recordOf(consent, new Date()), status: 'subscribed' } as const;
    await inTransaction(this.db, async (session) => {
      await this.documents.replaceOne({ _id, status: 'pending' }, record, { upsert: true, session });
      await this.count(_id, { ...consent, visit }, session);
    }).catch(unlessDuplicate);
  }

  /** Records a sign-up that needs confirming. Gives nothing for an address that is confirmed already. */
  async request({ welcome, ...consent }: FormEntry): Promise<Unconfirmed | undefined> {
    const _id = subscriberIdOf(this.secrets, consent);
    const consentedAt = new Date();
    const nonce = randomBytes(6).toString('base64url');
    const listId = consent.isReminder && listIdOf(this.secrets, consent);
    const pending = { ...recordOf(consent, consentedAt), listId, expiresAt: expiryOf('pending') };
    // Sent twice, a sign-up keeps its nonce, and so its link.
    await this.documents
      .updateOne({ _id, status: 'pending' }, { $set: pending, $setOnInsert: { nonce } }, { upsert: true })
      .catch(unlessDuplicate);
    // The record of leaving must outlast the link.
    await this.documents.updateOne({ _id, status: 'unsubscribed' }, { $max: { expiresAt: pending.expiresAt } });
    const unconfirmed = { _id, $or: [{ status: 'unsubscribed' as const }, { confirmedAt: null }] };
    await this.documents.updateOne(
      { ...unconfirmed, status: { $ne: 'pending' } },
      { $set: { rejoining: { ...consent, consentedAt } } },
    );
    await this.documents.updateOne(
      { _id, rejoining: { $exists: true }, nonce: { $exists: false } },
      { $set: { nonce } },
    );
    const form = { blockId: consent.blockId, fileId: consent.fileId ?? null, welcome };
    const stored = await this.documents.findOneAndUpdate(unconfirmed, { $addToSet: { forms: form } });
    if (stored) return { id: _id, nonce: stored.nonce };
    await this.documents.updateOne(
      { _id, blockId: { $ne: consent.blockId } },
      { $addToSet: { otherBlockIds: consent.blockId } },
    );
    return undefined;
  }

  confirm(subscriber: SubscriberDocument, request: Consent): Promise<void> {
    const { _id, status, nonce, rejoining, blockId, otherBlockIds = [], forms = [request] } = subscriber;
    const isKnown = status === 'subscribed';
    const blockIds = [...(isKnown ? [blockId, ...otherBlockIds] : []), ...forms.map((form) => form.blockId)];
    const { visit, ...renewed } = rejoining ? recordOf(rejoining, rejoining.consentedAt) : { visit: undefined };
    const confirmed = {
      ...renewed,
      ...(isKnown && { listedAt: subscriber.consentedAt }),
      confirmedAt: new Date(),
      otherBlockIds: [...new Set(blockIds)].filter((id) => id !== request.blockId),
    };
    const update = request.isReminder
      ? { $set: { ...confirmed, status: 'waiting' as const, expiresAt: expiryOf('waiting') }, $unset: NO_REQUEST }
      : { $set: { ...confirmed, status: 'subscribed' as const }, $unset: { ...NO_REQUEST, expiresAt: true as const } };
    return inTransaction(this.db, async (session) => {
      const asRead = { _id, status, nonce: nonce ?? { $exists: false } };
      if ((await this.documents.updateOne(asRead, update, { session })).matchedCount === 0) return;
      await suppressionsIn(this.db).deleteOne({ _id }, { session });
      if (!isKnown) await this.count(_id, request, session);
      for (const form of request.isReminder ? [] : forms) await this.welcome(_id, { ...request, ...form }, session);
    });
  }

  /** Sends its form's welcome mail, if that has one or offers a file. */
  async welcome(
    subscriberId: string,
    { pageId, blockId, fileId, welcome }: FormEntry,
    session: ClientSession,
  ): Promise<void> {
    const data = { pageId, blockId, fileId, welcome, subscriberId, time: new Date() };
    if (this.mailer.isOn)
      await this.jobs.add(WELCOME, data, { id: `welcome.${subscriberId}.${blockId}`, pageId }, session);
  }

  /** Drops a sign-up that was never confirmed, and leaves no trace of it. */
  async withdraw(_id: string): Promise<void> {
    await this.documents.deleteOne({ _id, status: 'pending' });
    await this.documents.updateOne({ _id }, { $unset: NO_REQUEST });
    await this.mailer.cancel(signupTopic(_id));
  }

  /** Whether leaving would end anything: a place on the list, a sign-up, or a wait for a release. */
  async canLeave({ _id, pageId }: ListAddress): Promise<boolean> {
    const isListed = await this.documents.findOne({ _id, status: { $ne: 'unsubscribed' } });
    return Boolean(isListed ?? (await this.documents.findOne(remindersOf({ _id, pageId }))));
  }

  /** Also for an address that the mail server says does not exist. */
  async unsubscribe({ _id, pageId }: ListAddress): Promise<void> {
    await suppressionsIn(this.db).updateOne({ _id }, { $set: { pageId } }, { upsert: true });
    await this.withdraw(_id);
    for (const id of await this.documents.distinct('_id', remindersOf({ _id, pageId }))) await this.delete(pageId, id);
    await this.documents.updateOne(
      { _id, status: 'subscribed' },
      { $set: { status: 'unsubscribed', expiresAt: expiryOf('unsubscribed') } },
    );
  }

  async delete(pageId: string, _id: string): Promise<void> {
    const { deletedCount } = await this.documents.deleteOne({ _id, pageId });
    if (deletedCount > 0) await this.mailer.cancel(signupTopic(_id));
  }

  private async count(
    subscriberId: string,
    { pageId, blockId, visit, isReminder }: Consent,
    session: ClientSession,
  ): Promise<void> {
    await this.results.record(
      { pageId, visit, key: `${subscriberId} ${Date.now()}` },
      { result: 'signup', linkId: blockId },
      session,
    );
    if (!isReminder) await this.webhooks.add(pageId, 'subscriber.added', { subscriberId }, session);
  }
}

function unconfirmedConsentOf(subscriber: SubscriberDocument): Consent | undefined {
  const request = subscriber.status === 'pending' ? subscriber : subscriber.rejoining;
  return request && Date.now() - request.consentedAt.getTime() < KEPT_DAYS.pending * DAY_MS ? request : undefined;
}
