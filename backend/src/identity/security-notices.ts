import { Injectable } from '@nestjs/common';
import { SCREENS } from '@domain/api/screens';
import { intl } from '@domain/messages/formats';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import type { Message } from '@domain/messages/message';
import type { RateLimit } from '../platform/http/rate-limit';
import { StoredLimits } from '../platform/http/stored-limits';
import { Mailer, type Paragraph } from '../platform/mail/mailer';
import { Settings } from '../platform/settings';
import { SiteBrand } from '../platform/site-brand';
import { type Account, Accounts, mailLanguageOf } from './accounts';

const readerOf = (account: Account, to: string) => ({ to, language: mailLanguageOf(account) });

/** Tells an account's owner of each change to how it is reached. Pass it nothing that a user wrote. */
@Injectable()
export class SecurityNotices {
  private readonly perAccount: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
    private readonly brand: SiteBrand,
    limits: StoredLimits,
  ) {
    this.perAccount = limits.create('security-notices', { count: 30, perMinutes: 60 });
  }

  async tell(accountId: string, change: Message, details: Paragraph[] = []): Promise<void> {
    const advice = mailMsg.ifNotYou({ url: this.settings.publicUrl + SCREENS.profile });
    const account = this.mailer.isOn && (await this.accounts.byId(accountId));
    if (account && account.email && (await this.perAccount.tryToTake(accountId)))
      await this.send(readerOf(account, account.email), change, [...details, advice], accountId);
  }

  /** The mail belongs to no account, as that is gone. */
  async tellDeleted(account: Account): Promise<void> {
    if (account.email)
      await this.send(readerOf(account, account.email), mailMsg.accountDeleted(), [this.contactOperator]);
  }

  /** Tells both addresses. It has no limit, or an intruder could use that up first and move the account unseen. */
  async tellMoved(account: Account, email: string, change: Message): Promise<void> {
    const { _id, email: before, isUnconfirmed } = account;
    const paragraphs = [mailMsg.newAddress({ email }), this.contactOperator];
    await this.send(readerOf(account, email), change, paragraphs, _id);
    // One that was never confirmed may be a stranger's. This mail is not the account's, so deleting that cannot stop it.
    if (before && !isUnconfirmed) await this.send(readerOf(account, before), change, paragraphs);
  }

  private get contactOperator(): Message {
    return mailMsg.contactIfNotAsked({ operator: this.settings.operator });
  }

  private send(
    reader: ReturnType<typeof readerOf>,
    change: Message,
    paragraphs: Paragraph[],
    accountId?: string,
  ): Promise<void> {
    const when = mailMsg.noticeTime({ change, time: intl.date(new Date().toISOString().slice(0, 16)) });
    const subject = mailMsg.noticeSubject({ change, site: this.brand.name });
    return this.mailer.queue({ ...reader, subject, paragraphs: [when, ...paragraphs] }, { accountId });
  }
}
