import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import type { PublishedPage } from '@backend/pages/published-pages';
import { Throttled } from '@backend/platform/http/errors';
import { MAIL_WAIT_MS, Mailer, unsubscribeHeaders } from '@backend/platform/mailer';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import { mailboxOf } from '@domain/accounts/email';
import { noticeWords } from '@domain/language/notice-words';
import { pageUrl } from '@domain/page/page-path';
import { Subscribers, type Unconfirmed } from './subscribers';

/** For one inbox, from all pages together. */
const MAILS_A_DAY = 5;
/** A mail that is still on its way after this long was lost with its process. */
const SENDING_MS = MAIL_WAIT_MS + 1000;
const DAY_MS = 24 * 60 * 60_000;

interface MailsToday {
  _id: string;
  /** Each with the nonce of its sign-up. */
  subscriberIds: string[];
  /** When each mail that has not gone out yet was begun. */
  sending?: Record<string, Date>;
  expiresAt: Date;
}

/** Asks an address to confirm its sign-up. It holds nothing that the visitor typed. */
@Injectable()
export class ConfirmationMail {
  private readonly sent: Collection<MailsToday>;

  constructor(
    db: Db,
    private readonly subscribers: Subscribers,
    private readonly mailer: Mailer,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.sent = storeIn(db, 'signupMails');
  }

  /** Once a day for a sign-up, however often it is sent. The count is stored, so it holds across restarts and processes. */
  async send(email: string, signup: Unconfirmed, { view, ownOrigin }: PublishedPage): Promise<void> {
    const id = signup.id + (signup.nonce ?? '');
    const _id = keyedHash(this.secrets.subscriber, `mailbox ${mailboxOf(email)}`);
    if (!(await this.reserve(_id, id))) return;

    const { publicUrl, rootPage } = this.settings;
    const words = noticeWords(view.language);
    const unsubscribeUrl = this.subscribers.unsubscribeLink(signup.id);
    const paragraphs = [
      words.confirmMail(pageUrl(view.username, { publicUrl, rootPage, ownOrigin })),
      this.subscribers.confirmLink(signup),
      words.notYou,
      unsubscribeUrl,
    ];
    const done = { $unset: { [`sending.${id}`]: true as const } };
    try {
      await this.mailer.send({
        to: email,
        // A display name could be anything, such as a phisher's address.
        subject: words.confirmTitle(`@${view.username}`),
        text: paragraphs.join('\n\n'),
        headers: unsubscribeHeaders(unsubscribeUrl),
      });
    } catch (error) {
      await this.sent.updateOne({ _id }, { $pull: { subscriberIds: id }, ...done });
      throw error;
    }
    await this.sent.updateOne({ _id }, done);
  }

  /** False if that mail has gone out already. It waits for one that is on its way, as that may yet fail. */
  private async reserve(_id: string, signupId: string): Promise<boolean> {
    const sending = `sending.${signupId}`;
    const hasRoom = { subscriberIds: { $ne: signupId }, [`subscriberIds.${MAILS_A_DAY - 1}`]: { $exists: false } };
    for (; ; await setTimeout(200)) {
      const blank = { subscriberIds: [], expiresAt: new Date(Date.now() + DAY_MS) };
      const today = await this.sent.findOneAndUpdate({ _id }, { $setOnInsert: blank }, { upsert: true });
      const { subscriberIds, sending: underWay }: Omit<MailsToday, '_id'> = today ?? blank;
      if (!subscriberIds.includes(signupId)) {
        if (subscriberIds.length >= MAILS_A_DAY)
          throw new Throttled('Too many sign-ups for that address today', DAY_MS / 1000);
      } else if (!underWay?.[signupId]) return false;

      const { modifiedCount } = await this.sent.updateOne(
        { _id, $or: [hasRoom, { [sending]: { $lt: new Date(Date.now() - SENDING_MS) } }] },
        { $addToSet: { subscriberIds: signupId }, $set: { [sending]: new Date() } },
      );
      if (modifiedCount > 0) return true;
    }
  }
}
