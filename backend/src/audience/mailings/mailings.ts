import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import type { Actor } from '@backend/access/actor';
import { banInText } from '@backend/pages/banned-hosts';
import { PublishedPages } from '@backend/pages/published-pages';
import { inTransaction } from '@backend/platform/database';
import { Mailer } from '@backend/platform/mail/mailer';
import type { MailingFields } from '@domain/api/mailings';
import { LIMITS } from '@domain/limits';
import { MAILINGS_AT_ONCE, parseMailingFields } from '@domain/mailings/mailing';
import { msg } from '@domain/messages/audience.generated';
import { parseMoment } from '@domain/page/schedule';
import { invalid, Refusal } from '@domain/refusal';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import { Dispatch } from './dispatch';
import { notPublished } from './mail-allowance';
import { latestLegalLine, mailingsIn, newMailing, type StoredMailing, UNDER_WAY } from './mailing';

export const mailingNotFound = () => new Refusal('missing', 'mailing_not_found', msg.mailingNotFound());
const notADraft = () => new Refusal('conflict', 'mailing_not_draft', msg.mailingNotDraft());

/** What a page's team does with its mailings. */
@Injectable()
export class Mailings {
  private readonly mailings: Collection<StoredMailing>;

  constructor(
    private readonly db: Db,
    private readonly mailer: Mailer,
    private readonly pages: PublishedPages,
    private readonly dispatch: Dispatch,
  ) {
    this.mailings = mailingsIn(db);
  }

  async list(pageId: string, skip: number): Promise<{ items: StoredMailing[]; total: number }> {
    const items = await this.mailings
      .find({ pageId }, { sort: { createdAt: -1 }, skip, limit: MAILINGS_AT_ONCE, projection: { letter: 0 } })
      .toArray();
    if (await this.dispatch.stopRestored(items)) return this.list(pageId, skip);
    return { items, total: await this.mailings.countDocuments({ pageId }) };
  }

  async find(pageId: string, _id: string): Promise<StoredMailing> {
    const mailing = await this.mailings.findOne({ _id, pageId });
    if (!mailing) throw mailingNotFound();
    return (await this.dispatch.stopRestored([mailing])) ? this.find(pageId, _id) : mailing;
  }

  async create(actor: Actor, input: Partial<MailingFields>): Promise<StoredMailing> {
    const { pageId } = actor;
    this.mailer.checkIsOn();
    const unsent = await this.mailings.countDocuments({ pageId, status: { $in: ['draft', 'scheduled', 'sending'] } });
    if (unsent >= LIMITS.mailingDrafts)
      throw new Refusal('conflict', 'too_many_mailings', msg.tooManyMailings({ max: LIMITS.mailingDrafts }));
    const mailing = newMailing(idFor(actor), pageId, await this.withDefaults(pageId, input));
    await this.mailings.insertOne(mailing).catch(unlessDuplicate);
    return this.find(pageId, mailing._id);
  }

  async withDefaults(pageId: string, input: Partial<MailingFields>): Promise<MailingFields> {
    const legalLine = await latestLegalLine(this.db, pageId);
    return {
      subject: '',
      text: '',
      blockIds: [],
      formId: null,
      legalLine,
      allowsReplies: false,
      ...parseMailingFields(input),
    };
  }

  async update(pageId: string, _id: string, input: Partial<MailingFields>): Promise<StoredMailing> {
    await this.mailings.updateOne({ _id, pageId, status: 'draft' }, { $set: parseMailingFields(input) });
    const mailing = await this.find(pageId, _id);
    if (mailing.status !== 'draft') throw notADraft();
    return mailing;
  }

  /** Sending one that has been sent changes nothing, so a repeated request is safe. */
  async send({ pageId, accountId }: Actor, _id: string, at?: string): Promise<StoredMailing> {
    const mailing = await this.find(pageId, _id);
    if (mailing.status === 'cancelled') throw notADraft();
    this.mailer.checkIsOn();
    const page = await this.pages.byId(pageId);
    if (!page) throw notPublished();
    const ban = await banInText(this.db, mailing.text);
    if (ban) throw invalid('host_banned', msg.mailingHasBannedHost({ host: ban._id }));
    const sendAt = new Date(at ? parseMoment(at, 'at', page.timeZone) : Date.now());
    if (sendAt.getTime() < Date.now() - 60_000) throw invalid('schedule_invalid', msg.mailingInPast());

    await inTransaction(this.db, async (session) => {
      const { matchedCount } = await this.mailings.updateOne(
        { _id, status: { $in: ['draft', 'scheduled'] } },
        { $set: { status: 'scheduled', sendAt, senderId: accountId }, $unset: { stoppedBy: true } },
        { session },
      );
      if (matchedCount > 0) await this.dispatch.schedule(mailing, sendAt, session);
    });
    return this.find(pageId, _id);
  }

  async cancel(pageId: string, _id: string): Promise<StoredMailing> {
    await this.dispatch.stop(await this.find(pageId, _id));
    return this.find(pageId, _id);
  }

  async delete(pageId: string, _id: string): Promise<void> {
    await this.mailings.deleteOne({ _id, pageId, status: { $nin: UNDER_WAY.$in } });
    if (await this.mailings.findOne({ _id, pageId }))
      throw new Refusal('conflict', 'mailing_under_way', msg.mailingUnderWay());
  }
}
