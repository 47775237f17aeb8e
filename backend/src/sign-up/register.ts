import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseRegistration, type Registration } from '../../../domain/accounts/credentials';
import type { Origin } from '../../../domain/page/events';
import { type Account, Accounts } from '../identity/accounts';
import { signupsClosed } from '../identity/sign-in-gate';
import { CreatePage } from '../pages/create-page';
import { Mailer } from '../platform/mailer';
import { Settings } from '../platform/settings';
import { newAccount } from './new-account';

/** Makes an account and its first page together. */
export class Register extends Command<{ account: Account; pageId: string }> {
  constructor(
    readonly registration: Registration & { timeZone?: string },
    readonly origin: Origin,
    readonly at?: number,
  ) {
    super();
  }
}

@CommandHandler(Register)
export class RegisterHandler implements ICommandHandler<Register> {
  constructor(
    private readonly accounts: Accounts,
    private readonly commands: CommandBus,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {}

  async execute({ registration, origin, at }: Register) {
    if (origin === 'app' && this.settings.signups === 'closed') throw signupsClosed(this.settings);
    const { username, displayName, ...credentials } = parseRegistration(registration);
    // The operator vouches for an account made from the command line.
    const account = await newAccount({ ...credentials, isUnconfirmed: origin === 'app' && this.mailer.isOn });
    const page = await this.commands.execute(
      new CreatePage(
        { accountId: account._id, origin, at },
        { username, displayName, timeZone: registration.timeZone },
        (session) => this.accounts.insert(account, session),
      ),
    );
    return { account, pageId: page.id };
  }
}
