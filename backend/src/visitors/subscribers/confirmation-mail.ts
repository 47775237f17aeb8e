import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import type { PublishedPage } from '@backend/pages/published-pages';
import { inTransaction } from '@backend/platform/database';
import { Throttled } from '@backend/platform/http/errors';
import { Mailer, unsubscribeHeaders } from '@backend/platform/mail/mailer';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { mailboxOf } from '@domain/accounts/email';
import { KEPT_DAYS } from '@domain/api/subscribers';
import { languageOfTag } from '@domain/language/languages';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { msg } from '@domain/messages/site.generated';
import { pageUrl } from '@domain/page/page-path';
import { signupTopic, Subscribers, type Unconfirmed } from './subscribers';

/** For one inbox, from all pages together. */
const MAILS_A_DAY = 5;
const DAY_MS = 24 * 60 * 60_000;

interface MailsToday {
  _id: string;
  /** Each id is followed by the nonce of its sign-up. */
  subscriberIds: string[];
  expiresAt: Date;
}

/** Asks an address to confirm its sign-up. It holds nothing that the visitor typed. */
@Injectable()
export class ConfirmationMail {
  private readonly sent: Collection<MailsToday>;

  constructor(
    private readonly db: Db,
    private readonly subscribers: Subscribers,
    private readonly mailer: Mailer,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.sent = storeIn(db, 'signupMails');
  }

  /** Once a day for a sign-up, however often it is sent. The count is stored, so it holds across restarts and processes. */
  async send(email: string, signup: Unconfirmed, { id: pageId, view, ownOrigin }: PublishedPage): Promise<void> {
    const id = signup.id + (signup.nonce ?? '');
    const _id = keyedHash(this.secrets.subscriber, `mailbox ${mailboxOf(email)}`);
    const { publicUrl, rootPage } = this.settings;
    const words = noticeWords(view.language);
    const unsubscribeUrl = this.subscribers.unsubscribeLink(signup.id);
    const paragraphs = [
      words.confirmMail({ page: pageUrl(view.username, { publicUrl, rootPage, ownOrigin }) }),
      this.subscribers.confirmLink(signup),
      words.notYou,
      unsubscribeUrl,
    ];
    const mail = {
      to: email,
      language: languageOfTag(view.language),
      // A display name could be anything, such as a phisher's address.
      subject: words.confirmTitle({ name: `@${view.username}` }),
      paragraphs,
      headers: unsubscribeHeaders(unsubscribeUrl),
    };
    const topic = signupTopic(signup.id);
    const deadline = new Date(Date.now() + KEPT_DAYS.pending * DAY_MS);
    await inTransaction(this.db, async (session) => {
      // In a group of their own, a crowd's sign-ups hold up no other mail.
      const options = { topic, pageId, groupKey: 'sign-ups', deadline };
      if (await this.reserve(_id, id, session)) await this.mailer.queue(mail, options, session);
    });
    await this.mailer.outcomeOf(topic).catch(async (error: unknown) => {
      await this.sent.updateOne({ _id }, { $pull: { subscriberIds: id } });
      throw error;
    });
  }

  /** False if that sign-up has had its mail today. */
  private async reserve(_id: string, signupId: string, session: ClientSession): Promise<boolean> {
    const { subscriberIds } = (await this.sent.findOne({ _id }, { session })) ?? { subscriberIds: [] as string[] };
    if (subscriberIds.includes(signupId)) return false;
    if (subscriberIds.length >= MAILS_A_DAY) throw new Throttled(msg.tooManySignUpsForAddress(), DAY_MS / 1000);
    const counted = { $push: { subscriberIds: signupId }, $setOnInsert: { expiresAt: new Date(Date.now() + DAY_MS) } };
    await this.sent.updateOne({ _id }, counted, { upsert: true, session });
    return true;
  }
}
