import { Injectable } from '@nestjs/common';
import { parseEmail } from '@domain/accounts/email';
import { msg } from '@domain/messages/account.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import type { Message } from '@domain/messages/message';
import { invalid } from '@domain/refusal';
import { type Account, Accounts, mailLanguageOf } from '../accounts';
import { type CodeUse, OneTimeCodes } from '../codes/one-time-codes';
import { PasswordChanges } from '../passwords/password-changes';
import { wrongCode } from '../refusals';
import { SecurityNotices } from '../security-notices';
import type { SignedInCaller } from '../sessions/access-token-strategy';

const codeUse = (email: string, { sessionId }: SignedInCaller): CodeUse => ({
  purpose: 'changeEmail',
  to: { type: 'email', value: email },
  sessionId,
});

/** Moves an account to another address. */
@Injectable()
export class EmailChanges {
  constructor(
    private readonly accounts: Accounts,
    private readonly codes: OneTimeCodes,
    private readonly notices: SecurityNotices,
    private readonly passwords: PasswordChanges,
  ) {}

  /** Whether the address has an account is told only to someone who has the code. */
  async sendCode(caller: SignedInCaller, input: string, ip: string): Promise<void> {
    const [email, account] = [parseEmail(input), await this.accounts.of(caller)];
    if (email === account.email) throw invalid('email_unchanged', msg.emailUnchanged());
    await this.codes.send(codeUse(email, caller), { ip }, mailLanguageOf(account));
  }

  /** Repeating it is safe. */
  async byOwner(caller: SignedInCaller, input: string, code: string, ip: string): Promise<void> {
    const [email, account] = [parseEmail(input), await this.accounts.of(caller)];
    if (email === account.email) return;
    if (!(await this.codes.redeem(codeUse(email, caller), code, { ip }))) throw wrongCode('forbidden');
    await this.change(account, email, mailMsg.emailChanged(), caller.sessionId);
  }

  /** The operator vouches for the address, so it needs no code. */
  async byOperator(account: Account, input: string): Promise<void> {
    const email = parseEmail(input);
    if (email !== account.email) await this.change(account, email, mailMsg.emailChangedByOperator());
  }

  private async change(account: Account, email: string, notice: Message, sessionId?: string): Promise<void> {
    await this.accounts.setEmail(account._id, email);
    await this.passwords.signOutOthers(account, sessionId);
    await this.notices.tellMoved(account, email, notice);
  }
}
