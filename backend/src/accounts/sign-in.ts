import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseCredentials, type Credentials } from '../../../domain/accounts/credentials';
import { Refusal } from '../../../domain/refusal';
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
    const { email, password } = parseCredentials(credentials);
    const account = await this.passwords.accountFor(email, password, ip);
    if (!account) throw new Refusal('unauthenticated', 'invalid_credentials', 'Incorrect email or password');
    // Finishes a registration that was cut short.
    await this.usernames.settle(account.pageId);
    return account;
  }
}
