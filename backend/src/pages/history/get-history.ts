import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import { accountName, Accounts } from '@backend/identity/accounts';
import type { HistoryPage } from '@domain/api/history';
import type { PageView } from '@domain/api/page';
import type { Origin } from '@domain/page/events';
import { showingDraft, toPageView } from '@domain/page/page-view';
import { DomainBook } from '../domain-book';
import { LinkClicks } from '../link-clicks';
import { PageReader } from '../page-reader';
import { Pictures } from '../pictures/pictures';

const BY_A_PERSON: Origin[] = ['app', 'key', 'import'];

export class GetHistory extends Query<HistoryPage> {
  constructor(
    readonly actor: Actor,
    readonly before = Infinity,
    readonly limit = 50,
  ) {
    super();
  }
}

@QueryHandler(GetHistory)
export class GetHistoryHandler implements IQueryHandler<GetHistory> {
  constructor(
    private readonly reader: PageReader,
    private readonly accounts: Accounts,
  ) {}

  async execute({ actor: { pageId, key }, before, limit }: GetHistory): Promise<HistoryPage> {
    const [recorded, { ownerId }] = await Promise.all([
      this.reader.changes(pageId, before, limit),
      this.reader.current(pageId),
    ]);
    // Events of format 1 name no actor, as only the account that made a page could edit it.
    const actorIds = recorded.map(({ actorId, origin }) => actorId ?? (BY_A_PERSON.includes(origin) ? ownerId : null));
    const accounts = await this.accounts.byIds(key ? [] : actorIds.filter((id) => id !== null));
    const changes = recorded.map(({ actorId, ...change }, index) => {
      const id = actorIds[index];
      if (!id) return change;
      const account = accounts.get(id);
      return {
        ...change,
        actor: { id, email: account?.email ?? null, accountName: account ? accountName(account) : null },
      };
    });
    const oldest = changes.at(-1)?.version ?? 1;
    return { changes, nextBefore: oldest > 1 ? oldest : null };
  }
}

export class GetPastPage extends Query<PageView> {
  constructor(
    readonly pageId: string,
    readonly version: number,
    readonly ofDraft = false,
  ) {
    super();
  }
}

@QueryHandler(GetPastPage)
export class GetPastPageHandler implements IQueryHandler<GetPastPage> {
  constructor(
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
    private readonly clicks: LinkClicks,
    private readonly domains: DomainBook,
  ) {}

  async execute({ pageId, version, ofDraft }: GetPastPage): Promise<PageView> {
    const page = await this.pictures.withoutFreed(pageId, await this.reader.at(pageId, version));
    return toPageView(
      pageId,
      ofDraft ? showingDraft(page) : page,
      this.domains.addressOf(pageId),
      await this.clicks.soon(pageId),
    );
  }
}
