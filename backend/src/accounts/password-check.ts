import { Injectable } from '@nestjs/common';
import { emailKey } from '../../../domain/accounts/credentials';
import { RateLimit } from '../http/rate-limit';
import { Settings } from '../installation/settings';
import { Accounts, type Account } from './accounts';
import { isPasswordOf } from './passwords';

const WINDOW = { what: 'sign-in attempts', perMinutes: 15 };

/** Checks passwords, and throttles wrong guesses. */
@Injectable()
export class PasswordCheck {
  // The tight limit includes the address, so that one stranger cannot lock an owner out.
  private readonly perAccountAndAddress: RateLimit;
  private readonly perAccount: RateLimit;
  private readonly perAddress: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    settings: Settings,
  ) {
    this.perAccountAndAddress = new RateLimit(settings, { ...WINDOW, count: 10 });
    this.perAccount = new RateLimit(settings, { ...WINDOW, count: 100 });
    this.perAddress = new RateLimit(settings, { ...WINDOW, count: 200 });
  }

  async accountFor(email: string, password: string, ip: string): Promise<Account | undefined> {
    const account = await this.accounts.byEmail(email);
    const limits: [RateLimit, string][] = [
      [this.perAccountAndAddress, `${ip} ${emailKey(email)}`],
      [this.perAddress, ip],
      [this.perAccount, emailKey(email)],
    ];
    // Taken before the check and given back on success, so that parallel guesses count too.
    for (const [limit, key] of limits) await limit.take(key);
    if (!(await isPasswordOf(account?.passwordHash, password)) || !account) return undefined;
    for (const [limit, key] of limits) await limit.giveBack(key);
    return account;
  }
}
