import { Injectable } from '@nestjs/common';
import { Accounts } from '../identity/accounts';
import { Mailer } from '../platform/mail/mailer';
import { Memberships } from './memberships';

/** Tells a page's owners of something that was done to it. */
@Injectable()
export class OwnerMail {
  constructor(
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly mailer: Mailer,
  ) {}

  async tell(pageId: string, subject: string, paragraphs: string[]): Promise<void> {
    const owners = await this.memberships.list({ pageId, role: 'owner' });
    for (const { _id: accountId, email, isUnconfirmed } of (
      await this.accounts.byIds(owners.map(({ accountId }) => accountId))
    ).values())
      if (email && !isUnconfirmed)
        await this.mailer.queue({ to: email, subject, text: paragraphs.join('\n\n') }, { accountId });
  }
}
