import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import pLimit from 'p-limit';
import { Accounts } from '@backend/identity/accounts';
import { AccountLinks } from '@backend/identity/links/account-links';
import { CreatePage } from '@backend/pages/create-page';
import { UsernameClaims } from '@backend/pages/username-claims';
import { Mailer } from '@backend/platform/mail/mailer';
import { Settings } from '@backend/platform/settings';
import { SiteBrand } from '@backend/platform/site-brand';
import { newAccount } from '@backend/sign-up/new-account';
import { parsePageNames } from '@domain/accounts/credentials';
import { emailKey, parseEmail } from '@domain/accounts/email';
import type { InvitedPerson } from '@domain/api/community';
import { firstFree, usernameLike } from '@domain/community/free-username';
import { msg } from '@domain/messages/community.generated';
import { word } from '@domain/messages/message';
import { usernameKey } from '@domain/page/profile';
import { isReserved } from '@domain/page/reserved-names';
import { invalid, isFinal } from '@domain/refusal';
import type { PersonRow } from './read-people-file';

const WELCOME_DAYS = 14;

/** Brings a list of people in. Each gets an account with no password, and a draft page that holds their username. */
@Injectable()
export class PeopleInvitations {
  constructor(
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly links: AccountLinks,
    private readonly usernames: UsernameClaims,
    private readonly mailer: Mailer,
    private readonly brand: SiteBrand,
    private readonly settings: Settings,
  ) {}

  /** Says what each row would do, and changes nothing. */
  async plan(rows: PersonRow[], language: string): Promise<InvitedPerson[]> {
    const asked = new Set(rows.map(({ username }) => usernameKey(username)));
    const lines = { byEmail: new Map<string, number>(), byUsername: new Map<string, number>() };
    const mayBeMadeUp = async (name: string) =>
      !asked.has(usernameKey(name)) && !lines.byUsername.has(usernameKey(name)) && (await this.usernames.isFree(name));

    const planRow = async ({ line, ...row }: PersonRow): Promise<InvitedPerson> => {
      const email = parseEmail(row.email);
      const twin = lines.byEmail.get(emailKey(email));
      if (twin) throw invalid('email_repeated', msg.addressRepeated({ line: twin }));
      if (await this.accounts.byEmail(email))
        return { line, email, username: '', displayName: row.displayName, outcome: 'known' };

      const username = row.username || (await firstFree(this.usernameFrom(email), mayBeMadeUp));
      const names = parsePageNames({ username, displayName: row.displayName || username });
      const namesake = lines.byUsername.get(usernameKey(names.username));
      if (namesake) throw invalid('username_repeated', msg.usernameRepeated({ line: namesake }));
      await this.usernames.checkFree(names.username);
      lines.byEmail.set(emailKey(email), line);
      lines.byUsername.set(usernameKey(names.username), line);
      const reason = isReserved(names.username, this.settings.reservedUsernames)
        ? word(msg.reservedNameKept(), language)
        : undefined;
      return { line, email, ...names, outcome: 'invited', reason };
    };

    const planned = [];
    for (const row of rows) planned.push(await planRow(row).catch(asRefused(row, language)));
    return planned;
  }

  send(planned: InvitedPerson[], options: { language: string; timeZone?: string }): Promise<InvitedPerson[]> {
    return pLimit(4).map(planned, (person) =>
      person.outcome === 'invited' ? this.invite(person, options).catch(asRefused(person, options.language)) : person,
    );
  }

  private async invite(
    person: InvitedPerson,
    options: { language: string; timeZone?: string },
  ): Promise<InvitedPerson> {
    const { email, username, displayName } = person;
    const [site, language] = [this.brand.name, this.brand.current.language ?? options.language];
    const account = await newAccount({ email, language: this.brand.current.language ?? undefined });
    const minutes = WELCOME_DAYS * 24 * 60;
    const link = `${await this.links.create('reset', account, { minutes, isWelcome: true })}&welcome`;
    const paragraphs = [msg.pageIsWaiting({ site, username }), link, msg.welcomeLinkLasts({ days: WELCOME_DAYS })];
    const letter = { to: email, language, subject: msg.pageIsWaitingSubject({ site }), paragraphs };
    const wanted = { username, displayName, language, timeZone: options.timeZone };
    await this.commands.execute(
      new CreatePage({ accountId: account._id, origin: 'cli' }, wanted, async (session) => {
        await this.accounts.insert(account, session);
        await this.mailer.queue(letter, { accountId: account._id }, session);
      }),
    );
    return this.mailer.isOn ? person : { ...person, link };
  }

  /** The operator may give a reserved name, but `admin@` must not come by one unasked. */
  private usernameFrom(email: string): string {
    const name = usernameLike(email.replace(/[+@].*/, ''));
    return isReserved(name, this.settings.reservedUsernames) ? usernameLike('') : name;
  }
}

const asRefused =
  (person: Omit<InvitedPerson, 'outcome'>, language: string) =>
  (error: unknown): InvitedPerson => {
    if (!isFinal(error)) throw error;
    return { ...person, outcome: 'refused', reason: word(error.reason, language) };
  };
