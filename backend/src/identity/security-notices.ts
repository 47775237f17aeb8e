import { Injectable } from '@nestjs/common';
import { SCREENS } from '@domain/api/screens';
import { RateLimit } from '../platform/http/rate-limit';
import { Mailer } from '../platform/mail/mailer';
import { Settings } from '../platform/settings';
import { type Account, Accounts } from './accounts';

/** Tells an account's owner of each change to how it is reached. Pass it nothing that a user wrote. */
@Injectable()
export class SecurityNotices {
  private readonly perAccount: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {
    this.perAccount = new RateLimit(settings, { what: 'notices', count: 30, perMinutes: 60 });
  }

  async tell(accountId: string, change: string, details: string[] = []): Promise<void> {
    const { publicUrl } = this.settings;
    const advice = `If that was not you, change your password and check Security at ${publicUrl}${SCREENS.profile}`;
    const account = this.mailer.isOn && (await this.accounts.byId(accountId));
    if (account) await this.sendWithinLimit(account, change, [...details, advice]);
  }

  /** The mail belongs to no account, as that is gone. */
  async tellDeleted({ email }: Account): Promise<void> {
    if (email) await this.send(email, 'Your account was deleted', [this.contactOperator]);
  }

  /** Tells both addresses. It has no limit, or an intruder could use that up first and move the account unseen. */
  async tellMoved({ _id, email: before, isUnconfirmed }: Account, email: string, change: string): Promise<void> {
    const paragraphs = [
      `Your account now signs in with ${email}. Other devices were signed out.`,
      this.contactOperator,
    ];
    // One that was never confirmed may be a stranger's.
    const recipients = before && !isUnconfirmed ? [before, email] : [email];
    await Promise.all(recipients.map((to) => this.send(to, change, paragraphs, _id)));
  }

  private get contactOperator(): string {
    return `If you did not ask for this, contact ${this.settings.operator}.`;
  }

  private async sendWithinLimit({ _id, email }: Account, change: string, paragraphs: string[]): Promise<void> {
    if (email && (await this.perAccount.tryToTake(_id))) await this.send(email, change, paragraphs, _id);
  }

  private send(to: string, change: string, paragraphs: string[], accountId?: string): Promise<void> {
    const when = `${change}, at ${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC.`;
    return this.mailer.queue(
      { to, subject: `Linkfold: ${change}`, text: [when, ...paragraphs].join('\n\n') },
      { accountId },
    );
  }
}
