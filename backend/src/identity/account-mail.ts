import { Injectable } from '@nestjs/common';
import { emailKey } from '../../../domain/accounts/credentials';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { Mailer } from '../platform/mailer';
import { Settings } from '../platform/settings';
import { AccountLinks, LINK_KINDS, type LinkKind } from './account-links';
import type { Account } from './accounts';

// They hold nothing that a user wrote, so sign-up cannot be used to send a stranger a message.
const WORDING: Record<LinkKind, { subject: string; purpose: string }> = {
  confirm: {
    subject: 'Confirm your email for Linkfold',
    purpose: 'confirm your email address and open your dashboard',
  },
  reset: { subject: 'Reset your Linkfold password', purpose: 'choose a new password' },
};

@Injectable()
export class AccountMail {
  private readonly perRecipient: RateLimit;
  private readonly perAddress: RateLimit;

  constructor(
    private readonly mailer: Mailer,
    private readonly links: AccountLinks,
    settings: Settings,
  ) {
    this.perRecipient = new RateLimit(settings, { what: 'emails to that address', count: 5, perMinutes: 60 });
    this.perAddress = new RateLimit(settings, { what: 'emails', count: 200, perMinutes: 60 });
  }

  /** Behaves the same with no account, so that the answer does not reveal who has one. */
  async sendLink(kind: LinkKind, email: string, account: Account | null, ip: string): Promise<void> {
    await this.perAddress.take(networkOf(ip));
    await this.perRecipient.take(emailKey(email));
    if (!account || !this.mailer.isOn) return this.mailer.send(undefined);

    const { subject, purpose } = WORDING[kind];
    const { hours } = LINK_KINDS[kind];
    const text = [
      `Open this link to ${purpose}:`,
      await this.links.create(kind, account),
      `It works once, within ${hours === 1 ? 'an hour' : `${hours} hours`}. If you did not ask for it, you can ignore this email.`,
    ].join('\n\n');
    await this.mailer.send({ to: account.email, subject, text });
  }
}
