import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ClientSession } from 'mongodb';
import { parseRegistration, type Registration } from '@domain/accounts/credentials';
import type { Origin } from '@domain/page/events';
import { type Account, Accounts } from '../identity/accounts';
import { CreatePage } from '../pages/create-page';
import { Mailer } from '../platform/mail/mailer';
import { Admission } from './admission';
import { newAccount } from './new-account';

/** Makes an account and its first page together. */
export class Register extends Command<{ account: Account; pageId: string }> {
  constructor(
    readonly registration: Registration & { timeZone?: string; invitation?: string; language?: string },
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
    private readonly admission: Admission,
    private readonly commands: CommandBus,
    private readonly mailer: Mailer,
  ) {}

  async execute({ registration, origin, at }: Register) {
    const admit = async (session?: ClientSession) => {
      if (origin === 'app') await this.admission.check(registration.invitation, session);
    };
    await admit();
    const { username, displayName, ...credentials } = parseRegistration(registration);
    // The operator vouches for an account made from the command line.
    const isUnconfirmed = origin === 'app' && this.mailer.isOn;
    const account = await newAccount({ ...credentials, isUnconfirmed, language: registration.language });
    const page = await this.commands.execute(
      new CreatePage(
        { accountId: account._id, origin, at },
        { username, displayName, timeZone: registration.timeZone, language: registration.language },
        async (session) => {
          await admit(session);
          await this.accounts.insert(account, session);
        },
      ),
    );
    return { account, pageId: page.id };
  }
}
