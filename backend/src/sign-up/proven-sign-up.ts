import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type PageNames, parseNewPassword, parsePageNames } from '@domain/accounts/credentials';
import { msg } from '@domain/messages/account.generated';
import { checkNotReserved } from '@domain/page/reserved-names';
import { Refusal } from '@domain/refusal';
import { type Account, Accounts } from '../identity/accounts';
import type { Address } from '../identity/addresses';
import { Captcha } from '../identity/captcha';
import { OneTimeCodes } from '../identity/codes/one-time-codes';
import { AccountCredentials, type ExternalIdentity } from '../identity/credentials';
import { wrongCode } from '../identity/refusals';
import { NEWCOMER } from '../identity/sign-in-gate';
import { signInExpired, Tickets } from '../identity/tickets';
import { CreatePage } from '../pages/create-page';
import { UsernameClaims } from '../pages/username-claims';
import { Settings } from '../platform/settings';
import { Admission } from './admission';
import { newAccount } from './new-account';
import { FinishSignUpRequest, RegisterRequest } from './sign-up.dto';

type Names = PageNames & { timeZone?: string; invitation?: string };

/** Sign-ups that prove who someone is first, so that they never wait for confirmation. */
@Injectable()
export class ProvenSignUp {
  constructor(
    private readonly accounts: Accounts,
    private readonly admission: Admission,
    private readonly credentials: AccountCredentials,
    private readonly captcha: Captcha,
    private readonly codes: OneTimeCodes,
    private readonly commands: CommandBus,
    private readonly tickets: Tickets,
    private readonly usernames: UsernameClaims,
    private readonly settings: Settings,
  ) {}

  /** Without a code it sends one. Whether the number has an account is told only to someone who has that code. */
  async byPhone(
    to: Address,
    { password, code, captchaToken, ...names }: RegisterRequest,
    { ip, language }: { ip: string; language: string },
  ): Promise<Account> {
    const { username } = await this.parse(names);
    parseNewPassword(password);
    const use = { purpose: 'signUp', to } as const;
    if (code === undefined) {
      await this.captcha.check(captchaToken);
      await this.usernames.checkFree(username);
      await this.codes.send(use, { ip }, language);
      throw new Refusal('forbidden', 'code_required', msg.codeRequired({ phone: to.value }));
    }
    if (!(await this.codes.matches(use, code, { ip }))) throw wrongCode('forbidden');
    const account = await this.create(await newAccount({ phone: to.value, password, language }), names);
    await this.codes.end(use);
    return account;
  }

  /** The ticket lasts until it succeeds, so that a taken username can be changed. */
  async byTicket({ ticket, captchaToken, ...names }: FinishSignUpRequest, language: string): Promise<Account> {
    await this.parse(names);
    await this.captcha.check(captchaToken);
    const external = await this.tickets.peek(NEWCOMER, ticket);
    if (!external) throw signInExpired();
    const { identity, email } = external;
    const account = await this.create(await newAccount({ email, label: identity.label, language }), names, identity);
    await this.tickets.redeem(NEWCOMER, ticket);
    return account;
  }

  private async parse(names: Names): Promise<PageNames> {
    await this.admission.check(names.invitation);
    const parsed = parsePageNames(names);
    checkNotReserved(parsed.username, this.settings.reservedUsernames);
    return parsed;
  }

  private async create(account: Account, names: Names, identity?: ExternalIdentity): Promise<Account> {
    const wanted = { ...parsePageNames(names), timeZone: names.timeZone, language: account.language };
    await this.commands.execute(
      new CreatePage({ accountId: account._id, origin: 'app' }, wanted, async (session) => {
        await this.admission.check(names.invitation, session);
        if (identity) await this.credentials.add(account._id, identity, session);
        await this.accounts.insert(account, session);
      }),
    );
    return account;
  }
}
