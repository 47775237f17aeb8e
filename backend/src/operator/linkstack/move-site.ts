import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import { type Account, Accounts } from '@backend/identity/accounts';
import { isBcrypt } from '@backend/identity/passwords/passwords';
import { CreatePage } from '@backend/pages/create-page';
import { formerHandlesIn } from '@backend/pages/former-handles';
import { textOf } from '@backend/pages/import/loose-json';
import { PageReader } from '@backend/pages/page-reader';
import { UsernameClaims } from '@backend/pages/username-claims';
import { Mailer } from '@backend/platform/mail/mailer';
import { hashOfSecret } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { SiteBrand } from '@backend/platform/site-brand';
import { storeIn } from '@backend/platform/stores';
import { emailKey, parseKnownEmail } from '@domain/accounts/email';
import { firstFree, usernameLike } from '@domain/community/free-username';
import { msg } from '@domain/messages/community.generated';
import { parseUsername, usernameKey } from '@domain/page/profile';
import { isReserved } from '@domain/page/reserved-names';
import type { Page } from '@domain/page/state';
import { invalid, isFinal, tryParse } from '@domain/refusal';
import { erasuresIn } from '@projections/erasures';
import { PageModeration } from '../console/page-moderation';
import { PageMover, type PlannedPage } from './move-page';
import type { LinkStackUser } from './read-site';

interface MoveOptions {
  isDryRun: boolean;
  /** Addresses whose accounts here are, on the operator's word, the same people. */
  sameEmails: string[];
  timeZone: string;
}

export interface Moved extends Pick<LinkStackUser, 'email' | 'handle'>, Pick<PlannedPage, 'notes'> {
  outcome: 'moved' | 'known' | 'refused';
  username: string;
  links: number;
}

/** What one run has given out, which a dry run has no other record of. */
interface Run extends MoveOptions {
  /** By `usernameKey`, for the first person whose handle is a valid username. */
  entitled: Map<string, LinkStackUser>;
  usernames: Set<string>;
  emails: Set<string>;
}

/** One is pending until its page has been filled. */
const movedIn = (db: Db) => storeIn<{ _id: string; pageId: string; isPending?: true }>(db, 'movedPeople');

const isUsername = (handle: string) => tryParse(() => parseUsername(handle)) === handle;

/** Moves a LinkStack installation's people in, with their pages. */
@Injectable()
export class SiteMover {
  constructor(
    private readonly db: Db,
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly usernames: UsernameClaims,
    private readonly reader: PageReader,
    private readonly pages: PageMover,
    private readonly moderation: PageModeration,
    private readonly mailer: Mailer,
    private readonly brand: SiteBrand,
    private readonly settings: Settings,
  ) {}

  async *move(people: LinkStackUser[], options: MoveOptions): AsyncIterable<Moved> {
    const named = people.filter(({ handle }) => isUsername(handle)).reverse();
    const entitled = new Map(named.map((person) => [usernameKey(person.handle), person]));
    const run = { ...options, entitled, usernames: new Set<string>(), emails: new Set<string>() };
    for (const person of people) {
      const outcome = await this.movePerson(person, run).catch((error: unknown) => {
        if (!isFinal(error)) throw error;
        return { outcome: 'refused' as const, notes: [error.reason] };
      });
      yield { email: person.email, handle: person.handle, username: '', links: 0, notes: [], ...outcome };
    }
  }

  private async movePerson(person: LinkStackUser, run: Run): Promise<Partial<Moved> & Pick<Moved, 'outcome'>> {
    const earlier = await this.earlierPageOf(person, run);
    if (earlier) return { outcome: 'known', username: earlier.username };
    const email = parseKnownEmail(person.email);
    const existing = await this.accounts.byEmail(email);

    // Anyone can sign up with anyone's address, on either site. So an address alone never joins two accounts.
    const isSame = run.sameEmails.some((each) => emailKey(each) === emailKey(email));
    if (run.emails.has(emailKey(email)) && !isSame) throw invalid('email_taken', msg.addressTwiceInMove());
    if (existing && !isSame) throw invalid('email_taken', msg.addressHasAccount());

    if (existing && person.row.block === 'yes') throw invalid('account_blocked', msg.blockedNotJoined());

    const planned = await this.pages.plan(person);
    const { username, keepsHandle } = await this.usernameFor(person, run);
    run.emails.add(emailKey(email));
    run.usernames.add(usernameKey(username));
    if (!run.isDryRun) {
      const formerHandle = keepsHandle && username !== person.handle ? person.handle : undefined;
      const pageId = await this.createPage(person, existing ?? email, {
        username,
        formerHandle,
        timeZone: run.timeZone,
      });
      await this.finish(person, pageId, planned);
    }

    const renamed = keepsHandle ? msg.renamedInMove({ username }) : msg.handleTakenHere({ username });
    const notes = [
      ...(person.handle && username !== person.handle ? [renamed] : []),
      ...(isReserved(username, this.settings.reservedUsernames) ? [msg.reservedNameKept()] : []),
      ...(person.row.role === 'admin' ? [msg.wasAdmin()] : []),
      ...planned.notes,
    ];
    return {
      outcome: 'moved',
      username,
      notes,
      links: planned.content.blocks.length + planned.content.socialLinks.length,
    };
  }

  /** Finishes it, if the run that made it was cut short. */
  private async earlierPageOf(person: LinkStackUser, run: Run): Promise<Page | undefined> {
    const { pageId, isPending } = (await movedIn(this.db).findOne({ _id: hashOfSecret(person.key) })) ?? {};
    if (!pageId) return undefined;
    if (await erasuresIn(this.db).findOne({ _id: pageId })) throw invalid('page_deleted', msg.deletedSinceMove());
    if (isPending && !run.isDryRun) {
      await this.usernames.settle(pageId);
      await this.finish(person, pageId, await this.pages.plan(person));
    }
    const page = await this.reader.current(pageId);
    // Any other name was given or chosen here, so `/@name` stays with this page.
    if (page.username === person.handle) run.usernames.add(usernameKey(page.username));
    return page;
  }

  private async finish(person: LinkStackUser, pageId: string, planned: PlannedPage): Promise<void> {
    if (await this.pages.isUntouched(pageId)) await this.pages.fill(pageId, planned);
    await this.moderation.blockWithOwners(pageId);
    await movedIn(this.db).updateOne({ _id: hashOfSecret(person.key) }, { $unset: { isPending: true } });
  }

  /** `owner` is an account, or the address for a new one. All that belongs with the page is stored in one transaction. */
  private async createPage(
    person: LinkStackUser,
    owner: Account | string,
    { username, formerHandle, timeZone }: { username: string; formerHandle?: string; timeZone: string },
  ): Promise<string> {
    const account = typeof owner === 'string' ? this.accountFor(person, owner) : owner;
    const creator = { accountId: account._id, origin: 'cli', actionId: person.key } as const;
    const pageId = idFor({ ...creator, pageId: '' });
    const wanted = { username, displayName: username, timeZone, language: this.brand.current.language ?? undefined };
    await this.commands.execute(
      new CreatePage(creator, wanted, async (session) => {
        if (account !== owner) await this.accounts.insert(account, session);
        if (formerHandle) await formerHandlesIn(this.db).insertOne({ _id: formerHandle, pageId }, { session });
        await movedIn(this.db).insertOne({ _id: hashOfSecret(person.key), pageId, isPending: true }, { session });
      }),
    );
    return pageId;
  }

  /** `/@handle` goes on leading to them, unless that is a page which was here before. */
  private async usernameFor(person: LinkStackUser, run: Run): Promise<{ username: string; keepsHandle: boolean }> {
    const { handle, row } = person;
    const isFree = async (name: string) =>
      (run.entitled.get(usernameKey(name)) ?? person) === person &&
      !run.usernames.has(usernameKey(name)) &&
      (await this.usernames.isFree(name));
    const username = await firstFree(isUsername(handle) ? handle : usernameLike(handle || textOf(row.name)), isFree);

    // LinkStack tells `Anna` from `anna`, so the name may have gone to someone in this very run.
    const isOurs = !isUsername(handle) || username === handle || run.usernames.has(usernameKey(handle));
    return {
      username,
      keepsHandle: handle !== '' && isOurs && !(await formerHandlesIn(this.db).findOne({ _id: handle })),
    };
  }

  private accountFor(person: LinkStackUser, email: string): Account {
    const { password, block } = person.row;
    return {
      _id: randomUUID(),
      email,
      passwordHash: isBcrypt(textOf(password)) ? textOf(password) : undefined,
      // LinkStack keeps its mark of a verified address when the address is changed, so that mark proves nothing.
      isUnconfirmed: this.mailer.isOn,
      isBlocked: block === 'yes' || undefined,
      language: this.brand.current.language ?? undefined,
      createdAt: new Date(),
    };
  }
}
