import { Injectable } from '@nestjs/common';
import type { Charge } from '@backend/platform/http/charges';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { emailKey } from '@domain/accounts/email';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { type Account, accountName, Accounts } from '../accounts';
import { type Address, addressKey } from '../addresses';
import { countingMisses, type Requester, subjectFor } from '../guesses';
import { hashPassword, isBcrypt, isPasswordOf } from './passwords';

const WINDOW = { what: msg.signInAttempts(), perMinutes: 15 };

export const invalidCredentials = (type: Address['type'] = 'email') =>
  new Refusal('unauthenticated', 'invalid_credentials', msg.invalidCredentials({ type }));

export const wrongPassword = () => new Refusal('forbidden', 'wrong_password', msg.wrongPassword());

/** Checks passwords, and throttles wrong guesses. */
@Injectable()
export class PasswordCheck {
  // The tight limit includes the network, so that one stranger cannot lock an owner out.
  private readonly perAccountAndNetwork: RateLimit;
  private readonly perAccount: RateLimit;
  private readonly perNetwork: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    limits: StoredLimits,
  ) {
    this.perAccountAndNetwork = limits.create('password at and from', { ...WINDOW, count: 10 });
    this.perAccount = limits.create('password at', { ...WINDOW, count: 100 });
    this.perNetwork = limits.create('password from', { ...WINDOW, count: 200 });
  }

  async accountFor(address: Address, password: string, by: Requester): Promise<Account> {
    const account = await this.accounts.byAddress(address);
    if ((await this.isRight(addressKey(address), account, password, by)) && account)
      return this.rehashed(account, password);
    throw invalidCredentials(address.type);
  }

  /** For someone who is signed in. */
  async recheck(account: Account, password: string, ip: string): Promise<void> {
    const name = emailKey(accountName(account));
    if (!(await this.isRight(name, account, password, { ip, isOwner: true }))) throw wrongPassword();
  }

  private async rehashed(account: Account, password: string): Promise<Account> {
    if (!isBcrypt(account.passwordHash)) return account;
    const passwordHash = await hashPassword(password);
    return (await this.accounts.replacePassword(account, passwordHash)) ? { ...account, passwordHash } : account;
  }

  private isRight(name: string, account: Account | null, password: string, by: Requester): Promise<boolean> {
    const [subject, network] = [subjectFor(by, name), networkOf(by.ip)];
    const charges: Charge[] = [
      [this.perAccountAndNetwork, `${network} ${subject}`],
      [this.perAccount, subject],
    ];
    if (!by.isOwner) charges.push([this.perNetwork, network]);
    return countingMisses(charges, () => isPasswordOf(account?.passwordHash, password));
  }
}
