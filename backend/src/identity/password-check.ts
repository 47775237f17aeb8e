import { Injectable } from '@nestjs/common';
import { type Credentials, emailKey, parseCredentials } from '../../../domain/accounts/credentials';
import { Refusal } from '../../../domain/refusal';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { Settings } from '../platform/settings';
import type { SignedInCaller } from './access-token-strategy';
import { type Account, Accounts } from './accounts';
import { isPasswordOf } from './passwords';
import { notSignedIn } from './sessions';

const RECENT_MS = 10 * 60_000;
const WINDOW = { what: 'sign-in attempts', perMinutes: 15 };

export const invalidCredentials = () =>
  new Refusal('unauthenticated', 'invalid_credentials', 'Incorrect email or password');

export const wrongPassword = () => new Refusal('forbidden', 'wrong_password', 'Your current password is not correct');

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

  async accountFor(input: Credentials, ip: string): Promise<Account> {
    const credentials = parseCredentials(input);
    const account = await this.accounts.byEmail(credentials.email);
    if ((await this.isRight(credentials, account, ip)) && account) return account;
    throw invalidCredentials();
  }

  /** For a step that an open session alone should not be enough for. */
  async recheck(accountId: string, password: string, ip: string): Promise<Account> {
    const account = await this.accounts.byId(accountId);
    if (!account) throw notSignedIn();
    if (await this.isRight({ email: account.email, password }, account, ip)) return account;
    throw wrongPassword();
  }

  /** The same, but a sign-in of the last few minutes stands in for the password. */
  async recheckUnlessRecent(
    { accountId, signedInAt }: SignedInCaller,
    password: string | undefined,
    ip: string,
  ): Promise<void> {
    if (password !== undefined) await this.recheck(accountId, password, ip);
    else if (Date.now() - (signedInAt?.getTime() ?? 0) > RECENT_MS) {
      throw new Refusal('forbidden', 'password_required', 'Please enter your password to confirm');
    }
  }

  private async isRight({ email, password }: Credentials, account: Account | null, ip: string): Promise<boolean> {
    const limits: [RateLimit, string][] = [
      [this.perAccountAndAddress, `${networkOf(ip)} ${emailKey(email)}`],
      [this.perAddress, networkOf(ip)],
      [this.perAccount, emailKey(email)],
    ];
    // Taken before the check and given back on success, so that parallel guesses count too.
    for (const [limit, key] of limits) await limit.take(key);
    if (!(await isPasswordOf(account?.passwordHash, password))) return false;
    for (const [limit, key] of limits) await limit.giveBack(key);
    return true;
  }
}
