import { Injectable } from '@nestjs/common';
import type { Message } from '@domain/messages/message';
import { Accounts, mailLanguageOf } from '../identity/accounts';
import { Mailer, type Paragraph } from '../platform/mail/mailer';
import { Memberships } from './memberships';

/** Tells a page's owners of something that was done to it. */
@Injectable()
export class OwnerMail {
  constructor(
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly mailer: Mailer,
  ) {}

  async tell(pageId: string, subject: Message, paragraphs: Paragraph[]): Promise<void> {
    const owners = await this.memberships.list({ pageId, role: 'owner' });
    const accounts = await this.accounts.byIds(owners.map(({ accountId }) => accountId));
    for (const account of accounts.values()) {
      const { _id: accountId, email: to, isUnconfirmed } = account;
      if (to && !isUnconfirmed)
        await this.mailer.queue({ to, language: mailLanguageOf(account), subject, paragraphs }, { accountId });
    }
  }
}
