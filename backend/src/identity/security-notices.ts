import { Injectable } from '@nestjs/common';
import { SCREENS } from '../../../domain/api/screens';
import { Refusal } from '../../../domain/refusal';
import { Throttled } from '../platform/http/errors';
import { RateLimit } from '../platform/http/rate-limit';
import { Mailer } from '../platform/mailer';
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

  async tell(accountId: string, change: string): Promise<void> {
    const { publicUrl } = this.settings;
    const advice = `If that was not you, change your password and check Security at ${publicUrl}${SCREENS.profile}`;
    if (this.mailer.isOn) await this.send(await this.accounts.byId(accountId), change, advice);
  }

  async tellDeleted(account: Account): Promise<void> {
    const advice = `If that was not you, contact ${this.settings.operator}.`;
    if (this.mailer.isOn) await this.send(account, 'Your account was deleted', advice);
  }

  /** The change stands even if the mail fails, which the mailer logs. */
  private async send(account: Account | null, change: string, advice: string): Promise<void> {
    if (!account?.email) return;
    const text = `${change}, at ${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC.\n\n${advice}`;
    try {
      await this.perAccount.take(account._id);
      await this.mailer.send({ to: account.email, subject: `Linkfold: ${change}`, text });
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Throttled)) throw error;
    }
  }
}
