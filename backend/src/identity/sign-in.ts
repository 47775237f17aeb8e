import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Credentials } from '../../../domain/accounts/credentials';
import { UsernameClaims } from '../pages/username-claims';
import type { Account } from './accounts';
import { PasswordCheck } from './password-check';

export class SignIn extends Command<Account> {
  constructor(
    readonly credentials: Credentials,
    readonly ip: string,
  ) {
    super();
  }
}

@CommandHandler(SignIn)
export class SignInHandler implements ICommandHandler<SignIn> {
  constructor(
    private readonly passwords: PasswordCheck,
    private readonly usernames: UsernameClaims,
  ) {}

  async execute({ credentials, ip }: SignIn): Promise<Account> {
    const account = await this.passwords.accountFor(credentials, ip);
    // Finishes a registration that was cut short.
    await this.usernames.settle(account.pageId);
    return account;
  }
}
