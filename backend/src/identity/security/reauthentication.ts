import { createParamDecorator, Injectable } from '@nestjs/common';
import { msg } from '@domain/messages/account.generated';
import { invalid, Refusal } from '@domain/refusal';
import { type Account, Accounts } from '../accounts';
import { PasswordCheck } from '../passwords/password-check';
import type { SignedInCaller } from '../sessions/access-token-strategy';

const RECENT_MS = 10 * 60_000;

const isRecent = (time?: Date) => time !== undefined && Date.now() - time.getTime() < RECENT_MS;

export function requireRecent<Caller extends SignedInCaller>(caller: Caller): Caller {
  if (isRecent(caller.signedInAt) || isRecent(caller.reauthenticatedAt)) return caller;
  throw new Refusal('forbidden', 'reauthentication_required', msg.reauthenticationRequired());
}

/** Like `@Caller()`, for a change that needs a sign-in or reauthentication within the last 10 minutes. */
export const RecentCaller = createParamDecorator((_data, context) =>
  requireRecent(context.switchToHttp().getRequest<{ user: SignedInCaller }>().user),
);

/** For the steps that take the password along. */
@Injectable()
export class Reauthentication {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: PasswordCheck,
  ) {}

  /** Without the password it takes a reauthentication. A recent sign-in will do only for an account that has none. */
  async requireAnew(caller: SignedInCaller, password: string | undefined, ip: string): Promise<Account> {
    const account = await this.accounts.of(caller);
    if (password !== undefined) await this.passwords.recheck(account, password, ip);
    else if (!account.passwordHash) requireRecent(caller);
    else if (!isRecent(caller.reauthenticatedAt)) throw invalid('invalid_request', msg.currentPasswordRequired());
    return account;
  }
}
