import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { UserView } from '../../../domain/api/auth';
import { assistantWith } from '../../../domain/assistant/settings';
import { toPageView } from '../../../domain/page/page-view';
import { notSignedIn } from '../access/access-guard';
import { PageReader } from '../pages/page-reader';
import { Settings } from '../platform/settings';
import { Accounts } from './accounts';

export class GetUser extends Query<UserView> {
  constructor(readonly accountId: string) {
    super();
  }
}

@QueryHandler(GetUser)
export class GetUserHandler implements IQueryHandler<GetUser> {
  constructor(
    private readonly accounts: Accounts,
    private readonly states: PageReader,
    private readonly settings: Settings,
  ) {}

  async execute({ accountId }: GetUser): Promise<UserView> {
    const account = await this.accounts.byId(accountId);
    if (!account) throw notSignedIn();
    const { pageId, email, createdAt } = account;
    // From the log, so that signing in works while the read models are being built.
    const page = toPageView(pageId, await this.states.current(pageId), this.settings);
    const { username, displayName, bio, profilePicture, isVerified, settings, updatedAt } = page;
    const profile = { username, displayName, bio, profilePicture, isVerified, settings, updatedAt };
    return {
      id: accountId,
      pageId,
      email,
      ...profile,
      mayCreatePages: true,
      assistant: assistantWith(account.assistant),
      createdAt: createdAt.toISOString(),
    };
  }
}
