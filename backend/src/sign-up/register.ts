import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseRegistration, type Registration } from '../../../domain/accounts/credentials';
import { decide } from '../../../domain/page/decide';
import type { Origin } from '../../../domain/page/events';
import { noPage } from '../../../domain/page/page';
import { isTimeZone } from '../../../domain/page/profile';
import { Refusal } from '../../../domain/refusal';
import { Accounts, type Account } from '../identity/accounts';
import { hashPassword } from '../identity/passwords';
import { ProjectedPages } from '../pages/projected-pages';
import { stamp } from '../pages/stamp';
import { UsernameClaims } from '../pages/username-claims';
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
    private readonly usernames: UsernameClaims,
    private readonly projected: ProjectedPages,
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
    const { pageId } = account;

    const decided = decide(
      noPage,
      { type: 'CreatePage', username, displayName, timeZone, isSample: origin === 'demo' },
      account._id,
      account.createdAt.getTime(),
    );
    const events = stamp(decided, origin, account.createdAt.toISOString());
    // Once the account and its claim commit, the page will exist: settling a claim appends its events.
    await this.usernames.claim({ username, pageId, atVersion: 0, events }, (session) =>
      this.accounts.insert(account, session),
    );
    await this.usernames.settle(pageId);
    await this.projected.reach(pageId, events.length);
    return account;
  }
}
