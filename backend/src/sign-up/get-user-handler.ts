import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { UserView } from '@domain/api/auth';
import { assistantWith } from '@domain/assistant/settings';
import { noPage } from '@domain/page/page';
import { toPageView } from '@domain/page/page-view';
import type { Page } from '@domain/page/state';
import { Memberships } from '../access/memberships';
import { accountName, Accounts } from '../identity/accounts';
import { GetUser } from '../identity/get-user';
import { mayCreatePages } from '../pages/create-page';
import { PageReader } from '../pages/page-reader';
import { UsernameClaims } from '../pages/username-claims';
import { Settings } from '../platform/settings';

@QueryHandler(GetUser)
export class GetUserHandler implements IQueryHandler<GetUser> {
  constructor(
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly reader: PageReader,
    private readonly usernames: UsernameClaims,
    private readonly settings: Settings,
  ) {}

  async execute({ accountId }: GetUser): Promise<UserView> {
    const account = await this.accounts.of({ accountId });
    const { email = '', createdAt } = account;
    const pageId = (await this.memberships.find(accountId))?.pageId ?? '';
    const first = pageId ? await this.pageOf(pageId) : { ...noPage, updatedAt: createdAt.toISOString() };
    const page = toPageView(pageId, first, this.settings);
    const { username, displayName, bio, profilePicture, isVerified, settings, updatedAt } = page;
    const profile = { username, displayName, bio, profilePicture, isVerified, settings, updatedAt };
    return {
      id: accountId,
      pageId,
      email,
      accountName: accountName(account),
      ...profile,
      mayCreatePages: mayCreatePages(account, this.settings),
      ...(account.isOperator && { isOperator: true }),
      language: account.language ?? null,
      assistant: assistantWith(account.assistant),
      createdAt: createdAt.toISOString(),
    };
  }

  /** From the log, so that signing in works while the read models are being built. */
  private async pageOf(pageId: string): Promise<Page> {
    const page = await this.reader.current(pageId);
    if (page.version > 0) return page;
    // Finishes a registration that was cut short.
    await this.usernames.settle(pageId);
    return this.reader.current(pageId);
  }
}
