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
import { DAY_MS } from '@domain/traffic/period';
import { SignedLinks } from '../signed-links';
import { type Consent, type FormEntry, listIdOf, subscriberIdOf } from './subscriber';
import { signupTopic, Subscribers, type Unconfirmed } from './subscribers';

/** For one inbox, from all pages together. */
const SIGNUPS_A_DAY = 5;

interface SignupsToday {
  _id: string;
  /** Each is a `formKey`. A listed address takes as many as an unlisted one, or the limit would tell which it is. */
  subscriberIds: string[];
  expiresAt: Date;
}

/** Both are base64url. */
const signupKey = ({ id, nonce = '' }: Unconfirmed) => id + nonce;
const formKey = (signup: string, { blockId, fileId }: Consent) => `${signup} ${blockId} ${fileId}`;

/** Asks an address to confirm its sign-up. It holds nothing that the visitor typed. */
@Injectable()
export class ConfirmationMail {
  private readonly sent: Collection<SignupsToday>;

  constructor(
    private readonly db: Db,
    private readonly subscribers: Subscribers,
    private readonly mailer: Mailer,
    private readonly links: SignedLinks,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {
    this.sent = storeIn(db, 'signupMails');
  }

  /** Waits a moment for the mail server, and throws if that refuses the address. */
  async send(entry: Consent, signup: Unconfirmed, page: PublishedPage): Promise<void> {
    await this.queue(entry, signup, page);
    await this.mailer.outcomeOf(signupTopic(signup.id)).catch(async (error: unknown) => {
      // In every form, or the next try would count as mailed.
      const ofSignup = { $regex: `^${signupKey(signup)}` };
      await this.sent.updateOne({ _id: this.inboxOf(entry) }, { $pull: { subscriberIds: ofSignup } });
      throw error;
    });
  }

  /** Once a day for a sign-up, however often it is sent. The count is stored, so it holds across restarts and processes. */
  async queue(
    entry: Consent,
    signup: Unconfirmed,
    { id: pageId, view, ownOrigin, isTrusted }: PublishedPage,
  ): Promise<void> {
    const { publicUrl, rootPage } = this.settings;
    const words = noticeWords(view.language);
    const isImported = entry.blockId === '';
    const page = pageUrl(view.username, { publicUrl, rootPage, ownOrigin });
    const unsubscribeUrl = this.links.toUnsubscribe(listIdOf(this.secrets, entry), pageId);
    const paragraphs = [
      isImported ? words.confirmImport({ page }) : words.confirmMail({ page }),
      this.links.to('confirm', signup.id, signup.nonce),
      ...(entry.fileId ? [words.thenFile] : entry.isReminder ? [words.thenReminder] : []),
      words.notYou,
      unsubscribeUrl,
    ];
    const mail = {
      to: entry.email,
      language: languageOfTag(view.language),
      // A stranger's display name could be anything, such as a phisher's address.
      subject: words.confirmTitle({ name: isTrusted ? view.displayName : `@${view.username}` }),
      paragraphs,
      headers: unsubscribeHeaders(unsubscribeUrl),
    };
    const deadline = new Date(Date.now() + KEPT_DAYS.pending * DAY_MS);
    // In a group of their own, a crowd's sign-ups hold up no other mail, and an import none of theirs.
    const options = { topic: signupTopic(signup.id), pageId, groupKey: isImported ? 'imports' : 'sign-ups', deadline };
    await inTransaction(this.db, async (session) => {
      const earlier = await this.reserve(entry, formKey(signupKey(signup), entry), session);
      if (!earlier.some((key) => key.startsWith(signupKey(signup)))) await this.mailer.queue(mail, options, session);
    });
  }

  /** Someone on the list gets the form's welcome or file, if it has one. */
  answerKnown(entry: FormEntry): Promise<void> {
    const id = subscriberIdOf(this.secrets, entry);
    return inTransaction(this.db, async (session) => {
      const key = formKey(id, entry);
      const isFirst = !(await this.reserve(entry, key, session)).includes(key);
      if (isFirst && (entry.welcome || entry.fileId)) await this.subscribers.welcome(id, entry, session);
    });
  }

  private inboxOf({ email }: Consent): string {
    return keyedHash(this.secrets.subscriber, `mailbox ${mailboxOf(email)}`);
  }

  /** Counts the key against its inbox, once a day. Gives those that were counted before. */
  private async reserve(entry: Consent, key: string, session: ClientSession): Promise<string[]> {
    const _id = this.inboxOf(entry);
    const { subscriberIds } = (await this.sent.findOne({ _id }, { session })) ?? { subscriberIds: [] as string[] };
    if (subscriberIds.includes(key)) return subscriberIds;
    if (subscriberIds.length >= SIGNUPS_A_DAY) throw new Throttled(msg.tooManySignUpsForAddress(), DAY_MS / 1000);
    const counted = { $push: { subscriberIds: key }, $setOnInsert: { expiresAt: new Date(Date.now() + DAY_MS) } };
    await this.sent.updateOne({ _id }, counted, { upsert: true, session });
    return subscriberIds;
  }
}
