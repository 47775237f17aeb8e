import { Injectable } from '@nestjs/common';
import type { ClientSession } from 'mongodb';
import { emailKey } from '@domain/accounts/email';
import { SCREENS } from '@domain/api/screens';
import type { Message } from '@domain/messages/message';
import { type Account, Accounts, mailLanguageOf } from '../identity/accounts';
import { Mailer, type Paragraph } from '../platform/mail/mailer';
import { Settings } from '../platform/settings';
import { Memberships } from './memberships';

/** Tells a page's owners of something that was done to it. */
@Injectable()
export class OwnerMail {
  constructor(
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {}

  /** The address of one of the page's screens in the app, for a mail to lead to. */
  linkTo(pageId: string, screen: keyof typeof SCREENS): string {
    return `${this.settings.publicUrl}/p/${pageId}${SCREENS[screen]}`;
  }

  /** A blocked account hears only of blocks. */
  async tell(
    pageId: string,
    subject: Message,
    paragraphs: Paragraph[],
    { replyTo, session, isAboutBlock }: { replyTo?: string; session?: ClientSession; isAboutBlock?: boolean } = {},
  ): Promise<void> {
    for (const account of await this.reachableOwners(pageId)) {
      if (account.isBlocked && !isAboutBlock) continue;
      const letter = { to: account.email ?? '', language: mailLanguageOf(account), subject, paragraphs, replyTo };
      await this.mailer.queue(letter, { accountId: account._id }, session);
    }
  }

  async includes(pageId: string, email: string): Promise<boolean> {
    return (await this.reachableOwners(pageId)).some((owner) => emailKey(owner.email ?? '') === emailKey(email));
  }

  private async reachableOwners(pageId: string): Promise<Account[]> {
    const owners = await this.memberships.list({ pageId, role: 'owner' });
    const accounts = await this.accounts.byIds(owners.map(({ accountId }) => accountId));
    return [...accounts.values()].filter(({ email, isUnconfirmed }) => email && !isUnconfirmed);
  }
}
