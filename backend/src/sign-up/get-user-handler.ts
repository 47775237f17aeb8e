import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { UserView } from '../../../domain/api/auth';
import { assistantWith } from '../../../domain/assistant/settings';
import { toPageView } from '../../../domain/page/page-view';
import { Accounts } from '../identity/accounts';
import { GetUser } from '../identity/get-user';
import { notSignedIn } from '../identity/sessions';
import { PageReader } from '../pages/page-reader';
import { UsernameClaims } from '../pages/username-claims';
import { Settings } from '../platform/settings';

@QueryHandler(GetUser)
export class GetUserHandler implements IQueryHandler<GetUser> {
  constructor(
    private readonly accounts: Accounts,
    private readonly reader: PageReader,
    private readonly usernames: UsernameClaims,
    private readonly settings: Settings,
  ) {}

  async execute({ accountId }: GetUser): Promise<UserView> {
    const account = await this.accounts.byId(accountId);
    if (!account) throw notSignedIn();
    const { pageId, email, createdAt } = account;
    // Finishes a registration that was cut short.
    if ((await this.reader.current(pageId)).version === 0) await this.usernames.settle(pageId);
    // From the log, so that signing in works while the read models are being built.
    const page = toPageView(pageId, await this.reader.current(pageId), this.settings);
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
