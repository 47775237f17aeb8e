import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import pLimit from 'p-limit';
import { isOnlyOwner } from '@domain/access/team';
import type { PageState, PageSummary } from '@domain/api/my-pages';
import { picturePath } from '@domain/page/picture';
import type { Page } from '@domain/page/state';
import { Memberships, ownTeamOf, workspaceIdOf } from '../access/memberships';
import { Settings } from '../platform/settings';
import { PageReader } from './page-reader';

/** An account's pages, its first one first. */
export class GetMyPages extends Query<PageSummary[]> {
  constructor(readonly accountId: string) {
    super();
  }
}

@QueryHandler(GetMyPages)
export class GetMyPagesHandler implements IQueryHandler<GetMyPages> {
  constructor(
    private readonly memberships: Memberships,
    private readonly reader: PageReader,
    private readonly settings: Settings,
  ) {}

  async execute({ accountId }: GetMyPages): Promise<PageSummary[]> {
    const summaries = await pLimit(8).map(await this.memberships.membersWith(accountId), async ([id, members]) => {
      const [page, own] = [await this.reader.current(id), members.find((member) => member.accountId === accountId)];
      // It may be halfway through being made or deleted.
      if (!own || page.version === 0) return [];
      const { username, displayName, pictureId } = page;
      const profilePicture = pictureId && this.settings.publicUrl + picturePath(pictureId);
      const standing = {
        role: own.role,
        ownRole: own.ownRole ?? null,
        workspaceId: workspaceIdOf(members) ?? null,
        isOnlyOwner: isOnlyOwner(ownTeamOf(members), accountId),
        memberCount: members.length,
      };
      return [{ id, username, displayName, profilePicture, state: stateOf(page), ...standing }];
    });
    return summaries.flat();
  }
}

export const stateOf = ({ isBlocked, isPublished }: Page): PageState =>
  isBlocked ? 'blocked' : isPublished ? 'published' : 'draft';
