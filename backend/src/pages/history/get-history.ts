import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Actor } from '@backend/access/actor';
import { accountName, Accounts } from '@backend/identity/accounts';
import type { HistoryPage } from '@domain/api/history';
import type { Origin } from '@domain/page/events';
import { PageReader } from '../page-reader';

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

  async execute({ actor: { pageId, key, language }, before, limit }: GetHistory): Promise<HistoryPage> {
    const [recorded, { ownerId }] = await Promise.all([
      this.reader.changes(pageId, before, limit, language),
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
