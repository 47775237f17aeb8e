import { Body, Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { PageSummary } from '@domain/api/my-pages';
import type { PageView } from '@domain/api/page';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/page.generated';
import { Refusal } from '@domain/refusal';
import { Accounts } from '../identity/accounts';
import type { SignedInCaller } from '../identity/sessions/access-token-strategy';
import type { RateLimit } from '../platform/http/rate-limit';
import { Caller, SignedInOnly } from '../platform/http/route-access';
import { StoredLimits } from '../platform/http/stored-limits';
import { Settings } from '../platform/settings';
import { CreatePage, mayCreatePages } from './create-page';
import { GetMyPages } from './get-my-pages';
import { CreatePageRequest } from './my-pages.dto';

@Controller('api/pages')
@SignedInOnly()
export class MyPagesController {
  private readonly creations: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly accounts: Accounts,
    private readonly settings: Settings,
    limits: StoredLimits,
  ) {
    this.creations = limits.create('new-pages', { what: msg.limitedPages(), count: LIMITS.pages, perMinutes: 60 });
  }

  /** List the pages that you are a member of. The first is the one that requests act on by default. */
  @Get()
  list(@Caller() { accountId }: SignedInCaller): Promise<PageSummary[]> {
    return this.queries.execute(new GetMyPages(accountId));
  }

  /** Make another page, as a draft that you own. */
  @Post()
  async create(
    @Caller() { accountId, actionId }: SignedInCaller,
    @Body() request: CreatePageRequest,
  ): Promise<PageView> {
    const account = await this.accounts.byId(accountId);
    if (account && !mayCreatePages(account, this.settings)) {
      throw new Refusal('forbidden', 'signups_closed', msg.guestCannotCreate({ operator: this.settings.operator }));
    }
    await this.creations.take(accountId);
    return this.commands.execute(
      new CreatePage({ accountId, actionId, origin: 'app' }, { ...request, language: account?.language }),
    );
  }
}
