import { randomUUID } from 'node:crypto';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseRegistration, type Registration } from '../../../domain/accounts/credentials';
import type { Origin } from '../../../domain/page/events';
import { isTimeZone } from '../../../domain/page/profile';
import { Refusal } from '../../../domain/refusal';
import { type Account, Accounts } from '../identity/accounts';
import { hashPassword } from '../identity/passwords';
import { ChangePage } from '../pages/change-page';
import { Mailer } from '../platform/mailer';
import { Settings } from '../platform/settings';

export class Register extends Command<Account> {
  constructor(
    readonly registration: Registration & { timeZone?: string },
    readonly origin: Origin,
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

  async execute({ registration, origin }: Register): Promise<Account> {
    if (origin === 'app' && this.settings.signups === 'closed') {
      throw new Refusal(
        'forbidden',
        'signups_closed',
        `This site does not take sign-ups. Ask ${this.settings.operator} for an account.`,
      );
    }
    const { username, displayName, email, password } = parseRegistration(registration);
    // The browser supplies the zone unasked, so an odd one must not stand in the way.
    const timeZone = registration.timeZone && isTimeZone(registration.timeZone) ? registration.timeZone : 'UTC';
    const passwordHash = await hashPassword(password);
    // The operator vouches for an account made from the command line.
    const isUnconfirmed = origin === 'app' && this.mailer.isOn;
    const account: Account = {
      _id: randomUUID(),
      pageId: randomUUID(),
      email,
      passwordHash,
      isUnconfirmed,
      createdAt: new Date(),
    };
    const actor = { accountId: account._id, pageId: account.pageId, origin };
    const creation = { type: 'CreatePage', username, displayName, timeZone, isSample: origin === 'demo' } as const;
    await this.commands.execute(new ChangePage(actor, creation, (session) => this.accounts.insert(account, session)));
    return account;
  }
}
